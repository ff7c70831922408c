import InklingTerminal
import Testing

struct LineEditorTests {
  /// The text before, the keys, and the text after with a bar at the cursor.
  static let edits: [(String, [Key], String)] = [
    ("sa", [.character("\u{303}"), .character("o")], "são|"),
    ("cafe\u{301}", [.backspace], "caf|"),
    ("a👨‍👩‍👧b", [.left, .backspace], "a|b"),
    ("", [.backspace, .delete, .left, .right, .backspaceWord], "|"),
    ("new york  ", [.control("w")], "new |"),
    ("new york", [.wordLeft, .control("u")], "|york"),
    ("new york", [.home, .wordRight, .control("k")], "new|"),
    ("abc", [.control("a"), .delete, .right, .end], "bc|"),
    ("", [.paste("one\r\ntwo\tthree\u{1B}\n")], "one two three|"),
  ]

  @Test(arguments: edits)
  func appliesEditingKeys(text: String, keys: [Key], expected: String) {
    var editor = LineEditor(text)
    for key in keys + [.character("|")] { editor.handle(key) }
    #expect(editor.text == expected)
  }

  @Test(arguments: [Key.enter, .up, .tab, .escape, .control("c")])
  func leavesOtherKeysToTheCaller(key: Key) {
    var editor = LineEditor("a")
    let wasHandled = editor.handle(key)
    #expect(!wasHandled)
    #expect(editor == LineEditor("a"))
  }

  @Test(arguments: [("東京", "東京", 4), ("abcdefgh", "…efgh", 5), ("東京都庁", "…都庁", 5)])
  func scrollsToTheCursor(text: String, shown: String, column: Int) {
    let window = LineEditor(text).window(width: 6)
    #expect(window.line.text == shown)
    #expect(window.cursorColumn == column)
  }
}

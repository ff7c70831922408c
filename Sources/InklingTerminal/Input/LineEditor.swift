/// One line of editable text, with the keys that shells use.
package struct LineEditor: Hashable, Sendable {
  private var beforeCursor: String
  private var afterCursor: String = ""

  /// Starts with the cursor after `text`.
  package init(_ text: String = "") {
    beforeCursor = text
  }

  package var text: String { beforeCursor + afterCursor }

  package var isCursorAtStart: Bool { beforeCursor.isEmpty }

  package var isCursorAtEnd: Bool { afterCursor.isEmpty }

  /// Applies an editing key.
  ///
  /// - Returns: `false` if the key has nothing to do with editing.
  @discardableResult
  package mutating func handle(_ key: Key) -> Bool {
    switch key {
    case .character(let scalar): beforeCursor.unicodeScalars.append(scalar)
    case .paste(let text): beforeCursor += Self.singleLine(text)
    case .backspace: _ = beforeCursor.popLast()
    case .delete, .control("d"): afterCursor = String(afterCursor.dropFirst())
    case .backspaceWord, .control("w"):
      beforeCursor = String(beforeCursor.dropLast(Self.wordLength(beforeCursor.reversed())))
    case .control("u"): beforeCursor = ""
    case .control("k"): afterCursor = ""
    case .left, .control("b"): moveLeft(by: 1)
    case .right, .control("f"): moveRight(by: 1)
    case .wordLeft: moveLeft(by: Self.wordLength(beforeCursor.reversed()))
    case .wordRight: moveRight(by: Self.wordLength(afterCursor))
    case .home, .control("a"): moveLeft(by: beforeCursor.count)
    case .end, .control("e"): moveRight(by: afterCursor.count)
    default: return false
    }
    return true
  }

  /// The part of the text that shows in `width` columns, scrolled to keep the cursor in view.
  package func window(width: Int) -> (line: StyledLine, cursorColumn: Int) {
    // Only what can come near the window is laid out, however much has been pasted.
    let reach = 2 * max(1, width)
    let before = StyledLine(beforeCursor.suffix(reach)).truncated(to: width - 1, at: .start)
    return ((before + StyledLine(afterCursor.prefix(reach))).truncated(to: width), before.width)
  }

  private mutating func moveLeft(by count: Int) {
    afterCursor = beforeCursor.suffix(count) + afterCursor
    beforeCursor = String(beforeCursor.dropLast(count))
  }

  private mutating func moveRight(by count: Int) {
    beforeCursor += afterCursor.prefix(count)
    afterCursor = String(afterCursor.dropFirst(count))
  }

  /// The number of characters up to the far end of the first word.
  private static func wordLength(_ characters: some Collection<Character>) -> Int {
    let gap = characters.prefix(while: \.isWhitespace).count
    return gap + characters.dropFirst(gap).prefix { !$0.isWhitespace }.count
  }

  /// Joins pasted lines with spaces, so that a paste never presses Enter or Tab.
  private static func singleLine(_ text: String) -> String {
    text.split { $0.isNewline || $0.unicodeScalars.first?.properties.generalCategory == .control }
      .joined(separator: " ")
  }
}

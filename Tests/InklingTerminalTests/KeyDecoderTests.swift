import InklingTerminal
import Testing

struct KeyDecoderTests {
  static let cases: [(String, [Key])] = [
    ("a é", [.character("a"), .character(" "), .character("é")]),
    ("東😀e\u{301}", [.character("東"), .character("😀"), .character("e"), .character("\u{301}")]),
    ("\r\t\u{7F}\u{08}\u{03}", [.enter, .tab, .backspace, .backspace, .control("c")]),
    ("\u{1B}[A\u{1B}OB\u{1B}[1;5D\u{1B}[6~\u{1B}[Z", [.up, .down, .wordLeft, .pageDown, .backTab]),
    ("\u{1B}b\u{1B}\u{7F}", [.wordLeft, .backspaceWord]),
    ("\u{1B}[15~\u{1B}[<0;3;4M\u{1B}OPx", [.character("x")]),
    ("\u{1B}\u{1B}[A", [.escape, .up]),
    ("\u{1B}[1\u{03}", [.control("c")]),
    ("\u{00}\u{9B}", []),
    ("\u{1B}[200~a\r\u{1B}[A東\u{1B}[201~b", [.paste("a\r\u{1B}[A東"), .character("b")]),
  ]

  @Test(arguments: cases)
  func decodesTheSameWhereverTheReadsSplit(input: String, keys: [Key]) {
    let bytes = Array(input.utf8)
    for split in 0...bytes.count {
      var decoder = KeyDecoder()
      #expect(decoder.decode(bytes[..<split]) + decoder.decode(bytes[split...]) == keys)
    }
  }

  @Test(arguments: [[0xFF], [0x80], [0xE6, 0x9D], [0xED, 0xA0, 0x80], [0xE0, 0x80, 0x80]])
  func dropsInvalidUTF8AndCarriesOn(bytes: [UInt8]) {
    var decoder = KeyDecoder()
    #expect(decoder.decode(bytes + "a".utf8) == [.character("a")])
  }

  @Test(arguments: [("\u{1B}", [Key.escape]), ("\u{1B}[1;", []), ("", [])])
  func silenceEndsAnEscapeSequence(input: String, keys: [Key]) {
    var decoder = KeyDecoder()
    #expect(decoder.decode(input.utf8).isEmpty)
    #expect(decoder.flush() == keys)
    #expect(decoder.decode("A".utf8) == [.character("A")])
  }

  @Test func silenceDoesNotEndAPaste() {
    var decoder = KeyDecoder()
    #expect(decoder.decode("\u{1B}[200~ab\u{1B}".utf8).isEmpty)
    #expect(decoder.flush().isEmpty)
    #expect(decoder.decode("[201~".utf8) == [.paste("ab")])
  }
}

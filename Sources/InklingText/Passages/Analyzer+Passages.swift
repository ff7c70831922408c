/// A long text is analysed in passages, since an analysis takes some tens of times its memory.
///
/// A passage ends before a word that follows a space, or between two characters of an unspaced
/// script. Only initials and Latin spellings reach across such a place, and they start over there.
extension Analyzer {
  /// The bytes that are analysed at a time, and that are searched for a good place to end them.
  package static let longestPassage: Int = 32 << 10

  /// Analyses the passage of a text that begins at a UTF-8 offset, and returns where it ends.
  package mutating func analyzePassage(
    of text: String, from start: Int, into result: inout AnalyzedText, adding extras: ExtraSpellings
  ) -> Int {
    guard text.utf8.count > Self.longestPassage else {
      analyze(text, into: &result, adding: extras)
      return text.utf8.count
    }
    var text = text
    return text.withUTF8 { bytes in
      let end = endOfPassage(in: bytes, from: start + Self.longestPassage)
      analyze(String(decoding: bytes[start..<end], as: UTF8.self), into: &result, adding: extras)
      return end
    }
  }

  /// A text up to the end of its first passage.
  package mutating func firstPassage(of text: String) -> String {
    guard text.utf8.count > Self.longestPassage else { return text }
    var text = text
    return text.withUTF8 {
      String(decoding: $0[..<endOfPassage(in: $0, from: Self.longestPassage)], as: UTF8.self)
    }
  }

  /// The first good place to end a passage, from an offset on. Where there is none for long, as in a
  /// table of numbers, a space will do, and where there is no space, any scalar.
  mutating func endOfPassage(in bytes: UnsafeBufferPointer<UInt8>, from start: Int) -> Int {
    var offset = min(start, bytes.count)
    while offset < bytes.count, !bytes[offset].startsScalar { offset += 1 }
    var (previous, afterSpace): (Letter.Kind?, Int?) = (nil, nil)
    while offset < min(start + Self.longestPassage, bytes.count) {
      let scalar = bytes.scalar(at: offset)
      let (first, last) = edges(of: scalar)
      if previous == .space, first == .alphabetic { return offset }
      if previous == .unspaced, first == .unspaced { return offset }
      if previous == .space { afterSpace = offset }
      // A word may go on after a hyphen and the end of a line, and so after what is not known.
      let mayGoOn = last == .space && (previous == .connector || previous == nil)
      if mayGoOn { afterSpace = offset + UTF8.width(scalar) }
      (previous, offset) = (mayGoOn ? previous : last, offset + UTF8.width(scalar))
    }
    return offset == bytes.count ? offset : afterSpace ?? offset
  }

  /// The kinds of letter that a scalar begins and ends with, if it stands by itself.
  private mutating func edges(of scalar: Unicode.Scalar) -> (Letter.Kind?, Letter.Kind?) {
    guard !scalar.isASCII else {
      let kind = FoldingTable.ascii[Int(scalar.value)].kind
      return (kind, kind)
    }
    let pieces = folder.table.pieces(of: scalar)
    guard let first = pieces.first, case .none = first.attachment else { return (nil, nil) }
    return (first.letter.kind, pieces.last?.letter.kind)
  }
}

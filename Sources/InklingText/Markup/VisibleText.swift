/// What a reader sees of a text in HTML or Markdown.
///
/// A removed record's terms are derived from this again, so it is part of the file format, and
/// depends on no Unicode data. Any text has a result, which takes time in proportion to its length.
package struct VisibleText {
  private var bytes: [UInt8] = []
  /// The bytes of the source that each byte stands for, if they were asked for.
  private var origins: [Range<Int>]?
  /// The space or line break that is due before the next character.
  private var gap: (byte: UInt8, origin: Range<Int>)?

  /// In HTML, a run of white space is one space.
  package init(html: String, tracksOrigins: Bool = false) {
    var scanner = HTMLScanner(Array(html.utf8), takesAnyTag: true)
    self.init(scanner.source, scanner.edits(), collapsesSpaces: true, tracksOrigins: tracksOrigins)
  }

  package init(markdown: String, tracksOrigins: Bool = false) {
    var scanner = MarkdownScanner(Array(markdown.utf8))
    self.init(scanner.source, scanner.edits(), collapsesSpaces: false, tracksOrigins: tracksOrigins)
  }

  private init(_ source: [UInt8], _ edits: [MarkupEdit], collapsesSpaces: Bool, tracksOrigins: Bool)
  {
    origins = tracksOrigins ? [] : nil
    bytes.reserveCapacity(source.count)
    var position = 0
    for edit in edits + [MarkupEdit(source.count..<source.count)] where edit.substitute != .itself {
      for index in position..<edit.range.lowerBound {
        append(source[index], for: index..<index + 1, collapsesSpaces: collapsesSpaces)
      }
      position = edit.range.upperBound
      switch edit.substitute {
      case .itself, .nothing: break
      case .space: gap = gap ?? (UInt8(ascii: " "), position..<position)
      case .lineBreak: gap = (UInt8(ascii: "\n"), position..<position)
      case .scalar(let scalar):
        UTF8.encode(scalar) { append($0, for: edit.range, collapsesSpaces: collapsesSpaces) }
      }
    }
    while bytes.last?.isSpace == true { bytes.removeLast() }
  }

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  /// The stretches of the source that some bytes of the text came from. Markup divides them.
  package func origins(of range: Range<Int>) -> [Range<Int>] {
    (origins ?? []).prefix(range.upperBound).dropFirst(range.lowerBound).reduce(into: []) {
      if let last = $0.last, last.upperBound >= $1.lowerBound {
        $0[$0.count - 1] = last.lowerBound..<$1.upperBound
      } else if !$1.isEmpty {
        $0.append($1)
      }
    }
  }

  private mutating func append(_ byte: UInt8, for origin: Range<Int>, collapsesSpaces: Bool) {
    if byte.isSpace, collapsesSpaces || bytes.isEmpty {
      gap = gap ?? (UInt8(ascii: " "), origin)
      return
    }
    if let gap = gap.take(), !byte.isSpace, bytes.last?.isSpace == false {
      bytes.append(gap.byte)
      origins?.append(gap.origin)
    }
    bytes.append(byte)
    origins?.append(origin)
  }
}

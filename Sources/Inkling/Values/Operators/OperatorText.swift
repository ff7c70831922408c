/// A text, divided at its spaces into plain words, mentions of fields, and `OR`.
///
/// Queries and a search field's tokens both use this parser, so they agree on the syntax.
struct OperatorText: Sendable {
  enum Piece: Sendable {
    /// A word or a quoted phrase.
    case plain(Range<String.Index>)
    case mention(Mention)
    case or(Range<String.Index>)
  }

  private(set) var pieces: [Piece] = []
  private let text: String
  private let fields: [String]
  private let trigger: Character?
  private let delimiter: Character?

  /// Parses `text`, in which a mention can name any of `fields`. A `trigger` such as `#` starts a
  /// mention that names no field. A `delimiter` such as a comma ends any mention.
  init(_ text: String, fields: [String], trigger: Character? = nil, delimiter: Character? = nil) {
    (self.text, self.fields, self.trigger, self.delimiter) = (text, fields, trigger, delimiter)
    var rest = text.drop(while: \.isWhitespace)
    while !rest.isEmpty {
      if let mention = mention(atStartOf: rest) {
        pieces.append(.mention(mention))
        rest = rest[mention.range.upperBound...]
        continue
      }
      let word = Self.word(atStartOf: rest, before: nil)
      let range = word.startIndex..<word.endIndex
      pieces.append(word == "OR" ? .or(range) : .plain(range))
      rest = rest[word.endIndex...].drop(while: \.isWhitespace)
    }
  }

  var mentions: [Mention] {
    pieces.compactMap { if case .mention(let mention) = $0 { mention } else { nil } }
  }

  /// A quick test for a colon or `OR`, so that most texts need not be parsed.
  static func mayHaveOperators(_ text: String) -> Bool {
    var previous: UInt8 = 0
    return text.utf8.contains { byte in
      defer { previous = byte }
      return byte == UInt8(ascii: ":") || (previous, byte) == (UInt8(ascii: "O"), UInt8(ascii: "R"))
    }
  }

  private func mention(atStartOf rest: Substring) -> Mention? {
    let body = rest.first == "-" ? rest.dropFirst() : rest
    let field =
      fields.first { body.hasPrefix($0 + ":") }
      ?? fields.first { body.prefix($0.count + 1).lowercased() == $0.lowercased() + ":" }
    guard field != nil || (trigger != nil && body.first == trigger) else { return nil }
    let tail = body.dropFirst((field?.count ?? 0) + 1)
    // A name with a space after its colon is prose, as in `note: call Bob`.
    guard field == nil || tail.first?.isWhitespace != true else { return nil }
    // A comparison may have a space before its number: `size:> 1000`.
    let sign = tail.prefix { field != nil && TypedRange.signs.contains($0) }
    let operand = sign.isEmpty ? tail : tail[sign.endIndex...].drop(while: \.isWhitespace)
    let value = tail[..<Self.word(atStartOf: operand, before: delimiter).endIndex]
    let quotes = value.count(where: Self.isQuote)
    let isClosed = quotes > 0 && quotes.isMultiple(of: 2)
    let end = tail[value.endIndex...].dropFirst().drop(while: \.isWhitespace).startIndex
    return Mention(
      range: rest.startIndex..<end, valueRange: value.startIndex..<value.endIndex, field: field,
      value: String(value.filter { !Self.isQuote($0) }),
      isExcluded: body.startIndex != rest.startIndex,
      ending: isClosed ? .quote : value.endIndex < text.endIndex ? .space : .open)
  }

  /// The text up to the first space or delimiter that is not in quotes.
  private static func word(atStartOf text: Substring, before delimiter: Character?) -> Substring {
    var isInQuotes = false
    return text.prefix { character in
      if isQuote(character) { isInQuotes.toggle() }
      return isInQuotes || !(character.isWhitespace || character == delimiter)
    }
  }

  private static func isQuote(_ character: Character) -> Bool { "\"“”„«»".contains(character) }
}

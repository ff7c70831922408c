/// The text of a search field, divided into what is searched for and what names tokens.
struct FieldText: Sendable {
  /// A `#value` or a `field:value`.
  struct Mention: Sendable {
    /// Where it is, with the space after it.
    let range: Range<String.Index>
    /// The facet that it names, or `nil` if it starts with the trigger.
    let field: String?
    let value: String
    let isExcluded: Bool
    let isFinished: Bool
  }

  let text: String
  private(set) var mentions: [Mention] = []

  init(_ text: String, facets: [String], trigger: Character?) {
    self.text = text
    // Past the limit the search is refused, whatever the text holds.
    guard text.utf8.count <= SearchLimits.queryBytes else { return }
    var rest = text.drop(while: \.isWhitespace)
    while !rest.isEmpty {
      var isInQuotes = false
      let word = rest.prefix { character in
        if Self.isQuote(character) { isInQuotes.toggle() }
        return isInQuotes || !character.isWhitespace
      }
      rest = rest[word.endIndex...].drop(while: \.isWhitespace)
      let body = word.first == "-" ? word.dropFirst() : word
      let name = body.prefix { $0 != ":" }
      let field = facets.first { name != body && $0.lowercased() == name.lowercased() }
      guard field != nil || (trigger != nil && body.first == trigger) else { continue }
      let value = (field == nil ? body : body[name.endIndex...]).dropFirst()
      mentions.append(
        Mention(
          range: word.startIndex..<rest.startIndex, field: field,
          value: String(value.filter { !Self.isQuote($0) }), isExcluded: body != word,
          isFinished: word.endIndex < text.endIndex
            || (!isInQuotes && value.last.map(Self.isQuote) == true)))
    }
  }

  /// The text to search for.
  var searchText: String { removing(mentions) }

  /// The mention that the user is still typing.
  var openMention: Mention? { mentions.last.flatMap { $0.isFinished ? nil : $0 } }

  var isBlank: Bool { text.allSatisfy(\.isWhitespace) }

  func removing(_ mentions: [Mention]) -> String {
    var result = ""
    var cursor = text.startIndex
    for mention in mentions {
      result += text[cursor..<mention.range.lowerBound]
      cursor = mention.range.upperBound
    }
    return result + text[cursor...]
  }

  private static func isQuote(_ character: Character) -> Bool { "\"“”„".contains(character) }
}

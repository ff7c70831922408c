/// The text of a search field, divided into what is searched for and what names tokens.
struct FieldText: Sendable {
  /// What marks a part of the text as a token.
  struct Syntax: Sendable {
    var facets: [String] = []
    var trigger: Character?
    var delimiter: Character?
    /// The labels that were typed after a trigger but match no token. They are searched for as
    /// text.
    var unknownLabels: Set<String> = []
  }

  let text: String
  private let syntax: Syntax
  private(set) var mentions: [Mention] = []

  init(_ text: String, syntax: Syntax) {
    self.text = text
    self.syntax = syntax
    guard !isTooLong else { return }
    mentions =
      OperatorText(
        text, fields: syntax.facets, trigger: syntax.trigger, delimiter: syntax.delimiter
      )
      .mentions
  }

  /// The text to search for, without the `#label` mentions. Any `field:value` stays, since the
  /// index parses those itself.
  var searchText: String { removing(setAside.map(\.range)) }

  /// What ``searchText`` leaves out.
  var mentionText: String { setAside.map { text[$0.range] }.joined() }

  /// The text to search for, without the mention that the user is still typing.
  var settledText: String {
    removing(mentions.filter { !$0.isFinished || isSetAside($0) }.map(\.range))
  }

  /// The mention that the user is still typing.
  var openMention: Mention? { mentions.last.flatMap { $0.isFinished ? nil : $0 } }

  var isBlank: Bool { text.allSatisfy(\.isWhitespace) }

  /// Whether the search will be refused, whatever the text holds.
  var isTooLong: Bool { text.utf8.count > SearchLimits.queryBytes }

  /// The stretches of text that a delimiter ends. Each range takes in the delimiter and the space
  /// after it.
  var delimitedParts: [(label: String, range: Range<String.Index>)] {
    guard let delimiter = syntax.delimiter, !isTooLong else { return [] }
    var parts: [(label: String, range: Range<String.Index>)] = []
    var rest = text.drop(while: \.isWhitespace)
    while let end = rest.firstIndex(of: delimiter) {
      let after = rest[end...].dropFirst().drop(while: \.isWhitespace)
      parts.append((String(rest[..<end]), rest.startIndex..<after.startIndex))
      rest = after
    }
    return parts
  }

  /// Whether the only text before `mention` is `OR`, which joins the mention to the field's last
  /// token.
  func followsToken(_ mention: Mention) -> Bool { words(before: mention) == ["OR"] }

  /// Whether `mention` is a `field:value` next to an `OR`. It then stays text instead of becoming a
  /// token, and the index parses it.
  func isBesideOr(_ mention: Mention) -> Bool {
    let after = text[mention.range.upperBound...].split(whereSeparator: \.isWhitespace)
    return mention.field != nil && (words(before: mention).last == "OR" || after.first == "OR")
  }

  /// The text without `ranges`, which must be in order and must not overlap.
  func removing(_ ranges: [Range<String.Index>]) -> String {
    var result = ""
    var cursor = text.startIndex
    for range in ranges {
      result += text[cursor..<range.lowerBound]
      cursor = range.upperBound
    }
    // In `wiz #fan`, the space only separates the mention. It is dropped, so that `wiz` still
    // counts as an unfinished word.
    if let openMention, ranges.last == openMention.range {
      while result.last?.isWhitespace == true { result.removeLast() }
    }
    return result + text[cursor...]
  }

  private func words(before mention: Mention) -> [Substring] {
    text[..<mention.range.lowerBound].split(whereSeparator: \.isWhitespace)
  }

  private var setAside: [Mention] { mentions.filter(isSetAside) }

  private func isSetAside(_ mention: Mention) -> Bool {
    mention.field == nil && !syntax.unknownLabels.contains(mention.value)
  }
}

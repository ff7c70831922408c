import InklingText

/// The operators in a query's text, looked up in an index's fields.
///
/// They are overwritten with spaces and not cut out, so that each word keeps its place in the text.
struct Operators {
  /// Conditions of which a record needs one.
  private struct Group {
    var filters: [SearchFilter]
    /// The facet whose further values join the group, as tokens on one facet do.
    let field: String?
  }

  /// The UTF-8 offset at which the last of them ends.
  private(set) var end: Int = 0
  private let text: String
  private var bytes: [UInt8]
  private var groups: [Group] = []
  /// Where the words are that must be in one text field, and the number of that field.
  private var scopes: [(offsets: Range<Int>, field: Int)] = []
  /// Where an `OR` stands between two words.
  private var ors: [Int] = []

  init(in query: SearchQuery, layout: Layout) {
    (text, bytes) = (query.text, Array(query.text.utf8))
    let facets = layout.facetFields.map { layout.fields[$0].name }
    let texts = layout.textFields.map { layout.fields[$0].name }
    let searched = texts.filter { query.fields?.contains($0) != false }
    let pieces = OperatorText(text, fields: query.operators.reachable(among: facets + searched))
      .pieces
    let clock = WallClock(now: query.now, timeZone: query.timeZone)
    let filters = pieces.map { piece -> SearchFilter? in
      guard case .mention(let mention) = piece, facets.contains(mention.field ?? "") else {
        return nil
      }
      return mention.filter(on: clock).map { mention.isExcluded ? !$0 : $0 }
    }
    func isWanted(_ index: Int) -> Bool {
      switch pieces[index] {
      case .plain(let range): text[range].first != "-"
      case .mention(let mention): !mention.isExcluded && !facets.contains(mention.field ?? "")
      case .or: false
      }
    }
    var joinedToPrevious: Set<Int> = []
    for (index, piece) in pieces.enumerated() {
      switch piece {
      case .or(let range) where index > 0 && index + 1 < pieces.count:
        if filters[index - 1] != nil, filters[index + 1] != nil {
          joinedToPrevious.insert(index + 1)
          blank(range)
        } else if isWanted(index - 1), isWanted(index + 1) {
          ors.append(offsets(of: range).lowerBound)
          blank(range)
        }
      case .mention(let mention) where facets.contains(mention.field ?? ""):
        remove(mention)
        guard let filter = filters[index] else { continue }
        let isBeforeOr = if case .or = pieces.dropFirst(index + 1).first { true } else { false }
        add(
          filter, of: mention, isAfterOr: joinedToPrevious.contains(index), isBeforeOr: isBeforeOr)
      case .mention(let mention):
        if let field = texts.firstIndex(of: mention.field ?? "") { scope(mention, to: field) }
      case .plain, .or: break
      }
    }
  }

  var plainText: String { String(decoding: bytes, as: UTF8.self) }
  var filter: SearchFilter { .all(of: groups.map { .any(of: $0.filters) }) }
  var conditionCount: Int { groups.reduce(0) { $0 + $1.filters.count } }

  /// Tells the words of the plain text their fields, and which of them an `OR` joins.
  func apply(to parsed: inout ParsedQuery) {
    func scope(_ words: inout [QueryWord]) {
      for index in words.indices {
        words[index].field = scopes.first { $0.offsets.overlaps(words[index].source) }?.field
      }
    }
    scope(&parsed.words)
    scope(&parsed.exclusions)
    for offset in ors {
      guard let next = parsed.words.firstIndex(where: { $0.source.lowerBound > offset }), next > 0
      else { continue }
      let joined = (parsed.words[next - 1].disjunction?.lowerBound ?? next - 1)..<next + 1
      for word in joined { parsed.words[word].disjunction = joined }
    }
  }

  private mutating func add(
    _ filter: SearchFilter, of mention: Mention, isAfterOr: Bool, isBeforeOr: Bool
  ) {
    let standsAlone = isBeforeOr || mention.isExcluded || TypedRange(mention.value).isComparison
    let field = standsAlone ? nil : mention.field
    let sameField = groups.firstIndex { field != nil && $0.field == field }
    if let group = isAfterOr ? groups.indices.last : sameField {
      groups[group].filters.append(filter)
    } else {
      groups.append(Group(filters: [filter], field: field))
    }
  }

  private mutating func scope(_ mention: Mention, to field: Int) {
    guard !mention.value.isEmpty else { return remove(mention) }
    let value = offsets(of: mention.valueRange)
    blank(mention.range.lowerBound..<mention.valueRange.lowerBound)
    if mention.isExcluded { bytes[value.lowerBound - 1] = UInt8(ascii: "-") }
    scopes.append((value, field))
  }

  private mutating func remove(_ mention: Mention) {
    blank(mention.range)
    // The space before a mention that is being typed does not say that the word before is finished.
    while !mention.isFinished, bytes.last == UInt8(ascii: " ") { bytes.removeLast() }
  }

  private mutating func blank(_ range: Range<String.Index>) {
    let offsets = offsets(of: range)
    for offset in offsets { bytes[offset] = UInt8(ascii: " ") }
    end = offsets.upperBound
  }

  private func offsets(of range: Range<String.Index>) -> Range<Int> {
    text[..<range.lowerBound].utf8.count..<text[..<range.upperBound].utf8.count
  }
}

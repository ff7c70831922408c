import InklingText

/// The operators in a query's text, looked up in an index's fields.
///
/// They are overwritten with spaces and not cut out, so that each word keeps its place in the text.
struct Operators {
  /// Conditions of which a record needs one.
  private struct Group {
    var filters: [SearchFilter]
    /// The facet, if all are plain values of one. Such groups are joined, as tokens on one facet are.
    var field: String?
  }

  /// The UTF-8 offset at which the last of them ends.
  private(set) var end: Int = 0
  private let text: String
  private var bytes: [UInt8]
  private var groups: [Group] = []
  /// Where the words are that must be in one text field, and the number of that field.
  private var scopes: [(offsets: Range<Int>, field: Int)] = []
  /// The words that must not be in one text field.
  private var exclusions: [QueryWord] = []
  /// Where an `OR` stands between two words.
  private var ors: [Int] = []

  init(in query: SearchQuery, layout: Layout) {
    (text, bytes) = (query.text, Array(query.text.utf8))
    let facets = layout.facetFields.map { layout.fields[$0].name }
    let searched = layout.textFields.map { layout.fields[$0].name }
      .filter { query.fields?.contains($0) != false }
    let fields = query.operators.reachable(among: facets + searched)
    let (pieces, clock) = (
      OperatorText(text, fields: fields).pieces, WallClock(now: query.now, timeZone: query.timeZone)
    )
    let conditions = pieces.map { Self.condition(of: $0, among: facets, on: clock) }
    let areWords = pieces.map { [text] piece in
      switch piece {
      case .plain(let range): text[range].first != "-"
      case .mention(let mention): !mention.isExcluded && !facets.contains(mention.field ?? "")
      case .or: false
      }
    }
    var isAfterOr = false
    for (index, piece) in pieces.enumerated() {
      switch piece {
      case .or(let range) where index > 0 && index + 1 < pieces.count:
        let joinsWords = areWords[index - 1] && areWords[index + 1]
        isAfterOr = conditions[index - 1] != nil && conditions[index + 1] != nil
        if joinsWords { ors.append(offsets(of: range).lowerBound) }
        if joinsWords || isAfterOr { blank(range) }
      case .mention(let mention) where facets.contains(mention.field ?? ""):
        remove(mention)
        if let group = conditions[index] { add(group, toLast: exchange(&isAfterOr, with: false)) }
      case .mention(let mention): scope(mention, in: layout)
      case .plain, .or: break
      }
    }
  }

  /// The text with spaces for its operators. A lone minus or quote after them is only the start of the
  /// next word, and is not punctuation to search for.
  var plainText: String {
    let text = String(decoding: bytes, as: UTF8.self)
    return end > 0 && text.allSatisfy { $0.isWhitespace || "-\"“„«".contains($0) } ? "" : text
  }

  var filter: SearchFilter {
    var joined: [Group] = []
    for group in groups {
      if let same = joined.firstIndex(where: { $0.field != nil && $0.field == group.field }) {
        joined[same].filters += group.filters
      } else {
        joined.append(group)
      }
    }
    return .all(of: joined.map { .any(of: $0.filters) })
  }

  var conditionCount: Int { groups.reduce(exclusions.count) { $0 + $1.filters.count } }

  /// Tells the words of the plain text their fields, and which of them an `OR` joins.
  func apply(to parsed: inout ParsedQuery) {
    for (index, word) in parsed.words.enumerated() {
      parsed.words[index].field = scopes.first { $0.offsets.overlaps(word.source) }?.field
    }
    parsed.exclusions += exclusions
    for offset in ors {
      guard let next = parsed.words.firstIndex(where: { $0.source.lowerBound > offset }), next > 0
      else { continue }
      parsed.joinByOr(next - 1, next)
    }
  }

  private static func condition(
    of piece: OperatorText.Piece, among facets: [String], on clock: WallClock
  )
    -> Group?
  {
    guard case .mention(let mention) = piece, facets.contains(mention.field ?? ""),
      let filter = mention.filter(on: clock)
    else { return nil }
    let isPlain = !mention.isExcluded && !mention.isComparison(on: clock)
    return Group(
      filters: [mention.isExcluded ? !filter : filter], field: isPlain ? mention.field : nil)
  }

  private mutating func add(_ group: Group, toLast joinsLast: Bool) {
    guard joinsLast, let last = groups.popLast() else { return groups.append(group) }
    groups.append(
      Group(
        filters: last.filters + group.filters, field: last.field == group.field ? last.field : nil))
  }

  private mutating func scope(_ mention: Mention, in layout: Layout) {
    guard let field = try? layout.number(ofText: mention.field ?? "") else { return }
    guard mention.isExcluded || mention.value.isEmpty else {
      blank(mention.range.lowerBound..<mention.valueRange.lowerBound)
      return scopes.append((offsets(of: mention.valueRange), field))
    }
    remove(mention)
    guard var phrase = layout.phrase(mention.value) else { return }
    phrase.field = field
    exclusions.append(phrase)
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

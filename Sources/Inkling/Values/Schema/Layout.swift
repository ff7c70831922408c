import InklingText

/// Whether one text comes before another in an index's language.
typealias Collation = (String, String) -> Bool

/// The working form of a ``Manifest``: where each field is, and how its text is analysed.
final class Layout: Sendable {
  /// A box around an analyser, so that it can be borrowed and mutated without copying its buffers.
  private final class Spare {
    var analyzer: Analyzer

    init(_ analyzer: Analyzer) { self.analyzer = analyzer }
  }

  let manifest: Manifest
  let rules: TextRules
  let articles: Articles
  /// The positions of the text fields among ``fields``. Postings number a field by its index in
  /// this array, so the title is field 0.
  let textFields: [Int]
  /// For each text field, whether Latin spellings and initials are indexed too.
  let extraSpellings: [ExtraSpellings]
  /// The positions of the facets.
  let facetFields: [Int]
  let boostField: Int?

  /// Analysers that are not in use. They are kept because they learn each letter's folding once.
  private let spareAnalyzers: Locked<[Spare]> = Locked([])

  init(_ manifest: Manifest, unicode: any UnicodeBackend) {
    let fields = manifest.fields
    self.manifest = manifest
    rules = TextRules(locale: manifest.locale, unicode: unicode)
    articles = Articles(locale: manifest.locale)
    textFields = fields.indices.filter { fields[$0].isText }
    extraSpellings = textFields.map { fields[$0].extraSpellings }
    facetFields = fields.indices.filter { fields[$0].isFacet }
    boostField = fields.firstIndex(where: \.isBoost)
  }

  var fields: [FieldInfo] { manifest.fields }

  /// Returns a comparison in the index's locale. It ignores leading punctuation, such as the quotes
  /// around a title, except to break ties.
  func collation() -> Collation {
    let precedes = rules.unicode.collation(locale: rules.locale)
    return { left, right in
      let (one, other) = (left.droppingLeadingPunctuation(), right.droppingLeadingPunctuation())
      guard one != nil || other != nil else { return precedes(left, right) }
      let (first, second) = (one ?? left, other ?? right)
      return precedes(first, second) || (!precedes(second, first) && precedes(left, right))
    }
  }

  func withAnalyzer<Result>(_ body: (inout Analyzer) throws -> Result) rethrows -> Result {
    let spare = spareAnalyzers.withLock { $0.popLast() } ?? Spare(Analyzer(rules))
    defer { spareAnalyzers.withLock { $0.append(spare) } }
    return try body(&spare.analyzer)
  }

  /// The texts to search in one of a record's fields.
  func texts(in values: [FieldValue], at position: Int) -> [String] {
    fields[position].withoutMarkup(values[position]).texts
  }

  /// Every text in a record's values, with the number of its text field.
  func texts(in values: [FieldValue]) -> [(field: Int, text: String)] {
    textFields.enumerated().flatMap { field, position in
      texts(in: values, at: position).map { (field, $0) }
    }
  }

  /// The values that a field's columns are made from. A facet gives all its scalars without
  /// duplicates, so that a record is counted once for each. Any other field gives at most one.
  func scalars(of value: FieldValue, at position: Int) -> [FieldValue] {
    guard position != boostField else { return value.boost.map { [$0] } ?? [] }
    if fields[position].isLocation {
      return SearchLocation(fieldValue: value).map { [.integer(Origin.code(of: $0))] } ?? []
    }
    let value = fields[position].isFacet ? value : fields[position].withoutMarkup(value)
    if case .text = value { return [fields[position].isFacet ? value.inFacet : value.streamSafe] }
    guard fields[position].isFacet else { return value.scalars.prefix(1).map(\.streamSafe) }
    let scalars = value.scalars.map(\.inFacet)
    return scalars.count > 1 ? scalars.uniqued() : scalars
  }

  /// What a field is ordered by, given its ``scalars(of:at:)``.
  func sortValue(among scalars: [FieldValue], at position: Int) -> FieldValue? {
    fields[position].isFacet ? scalars.first?.comparedInFacet : scalars.first
  }

  func sortValue(of value: FieldValue, at position: Int) -> FieldValue? {
    sortValue(among: scalars(of: value, at: position), at: position)
  }

  func position(ofField name: String) throws -> Int {
    try offset(of: name, among: Array(fields.indices), kind: "field")
  }

  func number(ofText name: String) throws -> Int {
    try offset(of: name, among: textFields, kind: "text field")
  }

  func position(ofFacet name: String) throws -> Int {
    facetFields[try offset(of: name, among: facetFields, kind: "facet")]
  }

  func position(ofLocation name: String) throws -> Int {
    let locations = fields.indices.filter { fields[$0].isLocation }
    return locations[try offset(of: name, among: locations, kind: "location field")]
  }

  private func offset(of name: String, among positions: [Int], kind: String) throws -> Int {
    guard let offset = positions.firstIndex(where: { fields[$0].name == name }) else {
      let names = positions.map { fields[$0].name }
      throw SearchError.unknownField(
        name, kind: kind, among: names, nearMiss: name.nearMiss(among: names))
    }
    return offset
  }
}

extension String {
  /// The string without its leading punctuation, or `nil` if it has none.
  fileprivate func droppingLeadingPunctuation() -> String? {
    // Every comparison asks twice, and an iterator has no index to validate.
    var scalars = unicodeScalars.makeIterator()
    guard scalars.next()?.isLeadingPunctuation == true else { return nil }
    return String(unicodeScalars.drop(while: \.isLeadingPunctuation))
  }
}

extension Unicode.Scalar {
  /// The characters are listed here, and not looked up in Unicode's tables, so that a stored order
  /// does not depend on the version of Unicode.
  fileprivate var isLeadingPunctuation: Bool {
    switch self {
    case "A"..."Z", "a"..."z", "À"..."\u{1FFF}": false
    case "$", "+", "<"...">", "^", "`", "|", "~": false
    case "\t"..."/", ":"..."@", "["..."_", "{"..."}", "\u{A0}", "¡", "«", "»", "¿": true
    case "\u{2000}"..."\u{205F}", "\u{3000}"..."\u{3003}", "\u{3008}"..."\u{301F}", "（", "［": true
    default: false
    }
  }
}

import InklingText

/// A manifest made ready for use: where each field is, and how its text is analysed.
final class Layout: Sendable {
  let manifest: Manifest
  let rules: TextRules
  /// The positions of the text fields. The nth is column n of the full-text table.
  let textFields: [Int]
  /// The positions of the facets. The nth is slot n of a ``FacetRow``.
  let facetFields: [Int]
  let boostField: Int?

  /// Analysers that are not in use. They are kept because they learn each letter's folding once.
  private let spareAnalyzers: Locked<[Analyzer]> = Locked([])

  init(_ manifest: Manifest, unicode: any UnicodeBackend) {
    let fields = manifest.fields
    self.manifest = manifest
    rules = TextRules(locale: manifest.locale, unicode: unicode)
    textFields = fields.indices.filter { fields[$0].isText }
    facetFields = fields.indices.filter { fields[$0].isFacet }
    boostField = fields.firstIndex(where: \.isBoost)
  }

  var fields: [FieldInfo] { manifest.fields }

  func collation() -> (String, String) -> Bool { rules.unicode.collation(locale: rules.locale) }

  func withAnalyzer<Result>(_ body: (inout Analyzer) throws -> Result) rethrows -> Result {
    var analyzer = spareAnalyzers.withLock { $0.popLast() } ?? Analyzer(rules)
    defer { spareAnalyzers.withLock { $0.append(analyzer) } }
    return try body(&analyzer)
  }

  /// Every text in a record's values, with the number of its text field.
  func texts(in values: [FieldValue]) -> [(column: Int, text: String)] {
    textFields.enumerated().flatMap { column, position in
      values[position].texts.map { (column, $0) }
    }
  }

  func position(ofField name: String) throws -> Int {
    try offset(of: name, among: Array(fields.indices), kind: "field")
  }

  func column(ofText name: String) throws -> Int {
    try offset(of: name, among: textFields, kind: "text field")
  }

  func slot(ofFacet name: String) throws -> Int {
    try offset(of: name, among: facetFields, kind: "facet")
  }

  private func offset(of name: String, among positions: [Int], kind: String) throws -> Int {
    guard let offset = positions.firstIndex(where: { fields[$0].name == name }) else {
      throw SearchError.unknownField(name, kind: kind, among: positions.map { fields[$0].name })
    }
    return offset
  }
}

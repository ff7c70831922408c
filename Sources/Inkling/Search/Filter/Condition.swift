/// A filter with its fields looked up, and its values as the columns hold them.
indirect enum Condition {
  case all([Condition])
  case any([Condition])
  case not(Condition)
  case isAny(field: Int, of: FacetTally)
  case isBetween(field: Int, FacetRange)
  case hasValue(field: Int)
  case isWithin(field: Int, meters: Double, of: Origin)

  /// `code` looks up the label of a text in a facet.
  init(
    _ filter: SearchFilter, in facets: FacetReader, code: (String, _ field: Int) throws -> Int64?
  )
    throws
  {
    switch filter.node {
    case .all(let filters):
      self = .all(try filters.map { try Condition($0, in: facets, code: code) })
    case .any(let filters):
      self = .any(try filters.map { try Condition($0, in: facets, code: code) })
    case .not(let filter): self = .not(try Condition(filter, in: facets, code: code))
    case .tooDeep: throw SearchError.filterTooDeep
    case .field(let name, let test): try self.init(test, ofField: name, in: facets, code: code)
    }
  }

  private init(
    _ test: SearchFilter.Test, ofField name: String, in facets: FacetReader,
    code: (String, _ field: Int) throws -> Int64?
  ) throws {
    let layout = facets.layout
    let field =
      switch test {
      case .isWithin: try layout.position(ofLocation: name)
      case .hasValue: try (try? layout.position(ofLocation: name)) ?? layout.position(ofFacet: name)
      case .isAny, .isBetween, .hasWords: try layout.position(ofFacet: name)
      }
    var wanted = FacetTally()
    // A boost is kept as what it ranks by, so `true` is there as 1.
    switch field == layout.boostField ? test.mapValues({ $0.boost ?? $0 }) : test {
    case .hasValue: self = .hasValue(field: field)
    case .isWithin(let meters, let centre):
      guard meters >= 0 else { throw SearchError.invalidRadius }
      self = .isWithin(field: field, meters: meters, of: try Origin(centre))
    case .isBetween(let lower, let upper):
      self = .isBetween(field: field, FacetRange(from: lower, to: upper))
    case .hasWords(let words, let ending):
      let labels = try facets.words(ofField: field)
      for code in try labels.codes(having: words, ending: ending) {
        wanted.add(1, to: FacetValue(.label, code))
      }
      self = .isAny(field: field, of: wanted)
    case .isAny(let values):
      for scalar in values.flatMap(\.scalars) {
        for value in try FacetValue.all(equalTo: scalar, code: { try code($0, field) }) {
          wanted.add(1, to: value)
        }
      }
      let known = Condition.isAny(field: field, of: wanted)
      self = values.contains(.null) ? .any([known, .not(.hasValue(field: field))]) : known
    }
  }

  /// Those of some records that pass.
  func select(from records: RecordSet, in facets: FacetReader) throws -> RecordSet {
    guard !records.isEmpty else { return records }
    switch self {
    case .all(let conditions):
      return try conditions.reduce(records) { try $1.select(from: $0, in: facets) }
    case .any(let conditions):
      let failing = try conditions.reduce(records) {
        $0.subtracting(try $1.select(from: $0, in: facets))
      }
      return records.subtracting(failing)
    case .not(let condition):
      return records.subtracting(try condition.select(from: records, in: facets))
    case .hasValue(let field):
      return try facets.column(ofField: field).select(from: records) { _ in true }
    case .isAny(let field, let values):
      guard !values.isEmpty else { return RecordSet() }
      return try facets.column(ofField: field).select(from: records) { values[$0] != 0 }
    case .isBetween(let field, let range):
      return try range.select(from: records, field: field, in: facets)
    case .isWithin(let field, let meters, let origin):
      return try facets.column(ofField: field).select(from: records) {
        origin.leastMeters(to: $0.payload) <= meters && origin.meters(to: $0.payload) <= meters
      }
    }
  }
}

extension FacetValue {
  /// Each form in which a column may hold a value that a filter names.
  fileprivate static func all(equalTo scalar: FieldValue, code: (String) throws -> Int64?) throws
    -> [FacetValue]
  {
    if let date = scalar.date { return [.date, .day, .time].map { FacetValue($0, date) } }
    var forms = [scalar.streamSafe, scalar.spelledValue]
    if let large = LargeInteger(scalar), let nearest = scalar.number.map(FieldValue.number) {
      forms = [.text(large.text), LargeInteger(nearest) == large ? nearest : nil]
    }
    return try forms.compactMap { try $0.flatMap { try FacetValue($0, code: code) } }
  }
}

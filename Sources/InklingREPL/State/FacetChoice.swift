import Inkling

/// Which facets of an unfamiliar index make good scopes and tokens.
///
/// It judges by the first records alone, so that a large index opens as fast as a small one.
struct FacetChoice: Hashable {
  private static let sampleSize: Int = 200
  private static let mostScopes: Int = 12
  /// Above this many records, a facet whose values never repeat is too costly to offer as tokens.
  private static let mostUniqueTokens: Int = 20_000

  /// The first facet that has only a few distinct values, which repeat. One that is not a list is
  /// preferred.
  let scope: String?
  /// The other facets that hold names rather than measurements.
  let tokens: [String]

  /// Chooses for the records that pass `filter`.
  init(
    for index: SearchIndex<SearchDocument>, info: SearchIndexInfo, filter: SearchFilter = .all,
    hasScopes: Bool = true
  ) async throws {
    let sample = try await index.search(SearchQuery(filter: filter, limit: Self.sampleSize))
    var facets: [Facet] = []
    for field in info.fields where field.isFacet && !field.isBoost {
      var column = sample.hits.map { $0[field.name] }
      let facet = Facet(name: field.name, column: column)
      // Records beyond the sample may well have other values.
      if sample.hasMore, facet.holdsNames, facet.distinctCount == 1 {
        let others = SearchFilter.all(of: [filter, .field(field.name) != facet.values[0]])
        column += try await index.search(SearchQuery(filter: others)).hits.map { $0[field.name] }
      }
      facets.append(Facet(name: field.name, column: column))
    }
    facets.removeAll { !$0.holdsNames }
    let few = facets.filter { (2...Self.mostScopes).contains($0.distinctCount) && $0.repeats }
    let scope = hasScopes ? few.first { !$0.isList } ?? few.first : nil
    let others = facets.filter {
      $0.name != scope?.name
        && ($0.repeats || $0.values.isEmpty || info.recordCount <= Self.mostUniqueTokens)
    }
    self.scope = scope?.name
    tokens = (others.isEmpty ? scope.map { [$0] } ?? [] : others).map(\.name)
  }

  private struct Facet {
    let name: String
    let values: [FieldValue]
    let isList: Bool
    let distinctCount: Int

    init(name: String, column: [FieldValue]) {
      self.name = name
      values = column.flatMap { value -> [FieldValue] in
        switch value {
        case .null: []
        case .list(let values): values
        default: [value]
        }
      }
      isList = column.contains { if case .list = $0 { true } else { false } }
      distinctCount = Set(values).count
    }

    var repeats: Bool { distinctCount < values.count }

    var holdsNames: Bool {
      values.allSatisfy {
        switch $0 {
        case .text, .bool, .integer: true
        default: false
        }
      }
    }
  }
}

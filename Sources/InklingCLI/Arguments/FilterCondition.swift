import Foundation
import Inkling
import InklingImport

/// One test of a facet, such as `year>=1970`.
struct FilterCondition: Sendable {
  /// The two-character operators come first, so that `<=` is not taken for `<`.
  fileprivate enum Comparison: String, CaseIterable {
    case notEqual = "!="
    case atMost = "<="
    case atLeast = ">="
    case doubleEqual = "=="
    case equal = "="
    case less = "<"
    case greater = ">"

    var isRange: Bool { self != .equal && self != .notEqual }

    func holds(_ one: Double, _ other: Double) -> Bool {
      rawValue.contains(one < other ? "<" : one > other ? ">" : "=")
    }
  }

  /// The facet's name, as it was typed.
  fileprivate let field: String
  fileprivate let comparison: Comparison
  fileprivate let value: FilterValue

  /// Splits `text` at its first comparison, so the value may hold any character.
  init(_ text: String, for flag: Flag) throws {
    let found = text.indices.lazy.compactMap { index in
      Comparison.allCases.first { text[index...].hasPrefix($0.rawValue) }.map { (index, $0) }
    }
    guard let (index, comparison) = found.first, index > text.startIndex else {
      throw UsageError.invalid(text, for: flag, expected: "a test such as 'year>=1970'")
    }
    let rest = text[index...].dropFirst(comparison.rawValue.count)
    // In `year >= 1970` the spaces are padding. With no space before the operator, as in `code= 7`,
    // a space after it is part of the value.
    let isSpaced = text[..<index].last == " "
    field = text[..<index].trimmingCharacters(in: .whitespaces)
    self.comparison = comparison == .doubleEqual ? .equal : comparison
    value = FilterValue(String(isSpaced ? rest.drop { $0 == " " } : rest))
    if self.comparison.isRange, value.meanings.count > 1 {
      let meanings = value.meanings.map(\.description).alternatives
      throw UsageError.invalid(value.text, for: flag, expected: meanings)
    }
  }

  /// The filter for this test on the field `name`, whose lowest and highest values are `ends`. It
  /// throws if the test's value cannot be compared with those.
  fileprivate func filter(
    on name: String, ends: [FieldValue], in index: SearchIndex<SearchDocument>
  ) async throws -> SearchFilter {
    let facet = SearchFilter.field(name)
    guard !ends.isEmpty else { return comparison == .notEqual ? .all : facet.hasValue }
    let held = ends.last { value.spelling(like: $0, in: name, isLimit: comparison.isRange) != nil }
    guard let held, let limit = value.spelling(like: held, in: name, isLimit: comparison.isRange)
    else { throw Failure.incomparable(value.text, field: name, holding: ends[0]) }

    // Numbers and dates that were quoted in JSON are stored as text, which the index would compare
    // alphabetically. So they are compared here, and the filter lists those that pass.
    if comparison.isRange, FilterValue.Kind(of: held) == .text,
      let end = FilterValue(limit).magnitude
    {
      let values = try await index.values(ofFacet: name).map(FilterValue.init)
      if let doubt = values.first(where: { $0.meanings.count > 1 }) {
        throw Failure.incomparable(value.text, field: name, holding: .text(doubt.text))
      }
      let passing = values.filter { $0.magnitude.map { comparison.holds($0, end) } == true }
      return facet.isAny(of: passing.map(\.text))
    }
    let equals = [limit, value.text]
    return switch comparison {
    case .equal, .doubleEqual: facet.isAny(of: equals)
    case .notEqual: !facet.isAny(of: equals)
    case .less: facet < limit
    case .atMost: facet <= limit
    case .greater: facet > limit
    case .atLeast: facet >= limit
    }
  }
}

extension [FilterCondition] {
  /// Combines the conditions into one filter. The `=` tests on the same field are ORed, and
  /// everything else is ANDed.
  func filter(for index: SearchIndex<SearchDocument>) async throws -> SearchFilter {
    var filters: [SearchFilter] = []
    for (name, conditions) in try await byField(of: index) {
      let ends = try await index.ends(ofFacet: name)
      var choices: [SearchFilter] = []
      for condition in conditions {
        let filter = try await condition.filter(on: name, ends: ends, in: index)
        if condition.comparison == .equal { choices.append(filter) } else { filters.append(filter) }
      }
      if !choices.isEmpty { filters.append(.any(of: choices)) }
    }
    return .all(of: filters)
  }

  /// Warns about each `=` test for a text that no record has. A facet's values must match exactly,
  /// so that is probably why nothing was found.
  func noteUnknownValues(in index: SearchIndex<SearchDocument>, on console: Console) async throws {
    let texts = filter { $0.comparison == .equal && $0.value.kind == .text }
    for (name, conditions) in try await texts.byField(of: index) {
      let values = try await index.values(ofFacet: name)
      for text in conditions.map(\.value.text) where !values.contains(text) {
        console.errors.warn("No record has \(name) '\(text)'.\(text.hint(among: values))")
      }
    }
  }

  /// The conditions on each field, so that a field is looked at only once.
  private func byField(of index: SearchIndex<SearchDocument>) async throws
    -> [(name: String, conditions: [FilterCondition])]
  {
    guard !isEmpty else { return [] }
    let fields = try await index.info().fields
    return Dictionary(grouping: self) { fields.name(like: $0.field) }
      .sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }
}

extension SearchIndex<SearchDocument> {
  /// A facet's lowest and highest values.
  fileprivate func ends(ofFacet name: String) async throws -> [FieldValue] {
    var ends: [FieldValue] = []
    for order in [SearchOrder.ascending(name), .descending(name)] {
      var query = SearchQuery(limit: 1)
      (query.filter, query.order) = (SearchFilter.field(name).hasValue, order)
      ends += try await search(query).hits.flatMap { $0[name].elements.prefix(1) }
    }
    return ends
  }

  fileprivate func values(ofFacet name: String) async throws -> [String] {
    let page = try await search(SearchQuery(limit: 0, countedFacets: [name]))
    return page.counts?[name]?.map(\.value.description) ?? []
  }
}

extension Arguments {
  func conditions(_ flag: Flag) throws -> [FilterCondition] {
    try values(flag).map { try FilterCondition($0, for: flag) }
  }
}

extension Flag {
  static let filter: Flag = Flag(
    "--filter", "TEST",
    help: """
      A facet, one of = != < <= > >=, and a value. Repeat it for more: any = on one facet may \
      pass, and all else must.
      """)
}

/// A condition on the facets of a record.
///
/// Build one from a record's properties with ``SearchIndex/filter(_:)``, or by name:
///
/// ```swift
/// let recent = library.filter { $0.genre == .fantasy && $0.year >= 1970 }
/// let same = SearchFilter.field("genre") == "fantasy" && SearchFilter.field("year") >= 1970
/// ```
///
/// A facet that is a list passes a test if any of its elements does. A record that has no value for
/// a facet fails every test of it, and so passes a negated test such as `!=`.
public struct SearchFilter: Sendable, Hashable {
  /// One end of a range.
  struct Bound: Sendable, Hashable {
    let value: FieldValue
    let isIncluded: Bool
    /// For a date, the UTC offset of the time zone in which it was typed. A stored day such as
    /// `2024-03-01` has no time zone, so it is compared with the bound's local time.
    var secondsFromUTC: Int = 0
  }

  /// What follows a value that was typed, which says whether its last word may be the start of
  /// another. The names of these cases are a stored format.
  enum Ending: String, Sendable, Codable {
    /// Nothing yet, so it may.
    case open
    /// A space. It may only if no value has the word in full.
    case space
    /// A closing quote, so it may not.
    case quote
  }

  enum Test: Sendable, Hashable {
    case isAny(of: [FieldValue])
    case isBetween(Bound?, Bound?)
    case hasValue
    /// Passes the text values that contain the given words.
    case hasWords(String, ending: Ending)
    case isWithin(meters: Double, of: SearchLocation)

    func mapValues(_ transform: (FieldValue) -> FieldValue) -> Test {
      func map(_ bound: Bound?) -> Bound? {
        bound.map {
          Bound(
            value: transform($0.value), isIncluded: $0.isIncluded, secondsFromUTC: $0.secondsFromUTC
          )
        }
      }
      return switch self {
      case .isAny(let values): .isAny(of: values.map(transform))
      case .isBetween(let lower, let upper): .isBetween(map(lower), map(upper))
      case .hasValue, .hasWords, .isWithin: self
      }
    }
  }

  indirect enum Node: Sendable, Hashable {
    case all([SearchFilter])
    case any([SearchFilter])
    case not(SearchFilter)
    case field(String, Test)
    /// Stands for a filter that is nested too deep, which is refused when it is used.
    case tooDeep
  }

  let node: Node
  private let depth: Int

  init(_ node: Node) {
    let inner: [SearchFilter] =
      switch node {
      case .all(let filters), .any(let filters): filters
      case .not(let filter): [filter]
      case .field, .tooDeep: []
      }
    depth = inner.reduce(1) { max($0, $1.depth + 1) }
    self.node = depth > SearchLimits.nesting ? .tooDeep : node
  }

  /// The filter that every record passes.
  public static let all: SearchFilter = SearchFilter(.all([]))

  /// The facet with the given name, for use in a comparison. A text value that spells a number, a
  /// boolean or an ISO 8601 date is also compared as one.
  public static func field(_ name: String) -> FilterField<FieldValue> { FilterField(name: name) }

  /// Passes the records that pass every one of `filters`.
  public static func all(of filters: some Sequence<SearchFilter>) -> SearchFilter {
    let parts = filters.flatMap(\.conjuncts)
    return parts.count == 1 ? parts[0] : SearchFilter(.all(parts))
  }

  /// Passes the records that pass at least one of `filters`.
  public static func any(of filters: some Sequence<SearchFilter>) -> SearchFilter {
    let parts = filters.flatMap { if case .any(let inner) = $0.node { inner } else { [$0] } }
    return parts.count == 1 ? parts[0] : SearchFilter(.any(parts))
  }

  /// Passes the records that pass both filters.
  public static func && (left: SearchFilter, right: SearchFilter) -> SearchFilter {
    all(of: [left, right])
  }

  /// Passes the records that pass either filter.
  public static func || (left: SearchFilter, right: SearchFilter) -> SearchFilter {
    any(of: [left, right])
  }

  /// Passes the records that fail `filter`.
  public static prefix func ! (filter: SearchFilter) -> SearchFilter {
    if case .not(let inner) = filter.node { inner } else { SearchFilter(.not(filter)) }
  }

  /// The operands of the filter's top-level AND, or just the filter itself if it is not an AND.
  var conjuncts: [SearchFilter] { if case .all(let filters) = node { filters } else { [self] } }

  /// The names of the fields that the filter tests.
  var fieldNames: Set<String> {
    switch node {
    case .all(let filters), .any(let filters): Set(filters.flatMap(\.fieldNames))
    case .not(let filter): filter.fieldNames
    case .field(let name, _): [name]
    case .tooDeep: []
    }
  }
}

import Foundation

/// A filter shown as a pill in a search field: one value of a facet, a range or any other filter
/// with a label, or a ``SearchCriterion``.
///
/// A token keeps its ``id`` when it is edited. Two tokens are equal when they stand for the same
/// condition, whatever their ids and labels.
public struct SearchToken: Identifiable, Hashable, Sendable {
  enum Content: Hashable {
    case facet(String, FieldValue)
    case filter(SearchFilter)
    case criterion(AnyCriterion)
    /// What is left of a criterion after decoding: its filter as it was when it was encoded.
    case savedCriterion(SearchFilter)
  }

  /// The identifier, which is unique among the tokens of a field.
  public internal(set) var id: UUID = UUID()
  /// Whether the token means "is not".
  public var isExcluded: Bool = false
  /// For a suggested token, the number of matches that have its value.
  public internal(set) var count: Int?

  private(set) var content: Content
  /// The label of a filter, which has none of its own.
  private var title: String = ""
  var labeler: SearchConfiguration.Labeler = SearchConfiguration.plainLabel

  /// Creates a token for one value of a facet.
  public init(field: String, value: some FieldConvertible, isExcluded: Bool = false) {
    content = .facet(field, value.fieldValue.scalars.first ?? .null)
    self.isExcluded = isExcluded
  }

  /// Creates a token from a value of your own type.
  public init(_ criterion: some SearchCriterion) {
    content = .criterion(AnyCriterion(base: criterion))
  }

  /// Creates a token for the records that pass a filter, such as a range of numbers or dates.
  public init(_ label: String, filter: SearchFilter) { self.init(.filter(filter), title: label) }

  init(_ content: Content, title: String) { (self.content, self.title) = (content, title) }

  /// The name of the facet, or `nil` for a filter or a criterion.
  public var field: String? { if case .facet(let field, _) = content { field } else { nil } }

  /// The facet's value. For a filter or a criterion it is null and cannot be changed.
  public var value: FieldValue {
    get { if case .facet(_, let value) = content { value } else { .null } }
    set { if let field { content = .facet(field, newValue.scalars.first ?? .null) } }
  }

  /// The value of your own type, if the token has one. Setting `nil` changes nothing.
  public var criterion: (any SearchCriterion)? {
    get { if case .criterion(let criterion) = content { criterion.base } else { nil } }
    set { if let newValue { content = .criterion(AnyCriterion(base: newValue)) } }
  }

  /// The text to show. For an excluded token, it begins with a minus sign.
  public var label: String { isExcluded ? "−" + plainLabel : plainLabel }

  /// The condition that the token stands for.
  public var filter: SearchFilter {
    let filter: SearchFilter =
      switch content {
      case .facet(let field, let value): .field(field) == value
      case .filter(let filter), .savedCriterion(let filter): filter
      case .criterion(let criterion): criterion.base.filter
      }
    return isExcluded ? !filter : filter
  }

  /// Whether two tokens stand for the same condition.
  public static func == (left: SearchToken, right: SearchToken) -> Bool {
    left.isExcluded == right.isExcluded && left.isAbout(right)
  }

  /// Hashes the token's condition.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(content)
    hasher.combine(isExcluded)
  }

  /// The label without a minus sign.
  var plainLabel: String {
    switch content {
    case .facet(let field, let value): labeler(field, value)
    case .filter, .savedCriterion: title
    case .criterion(let criterion): criterion.base.label
    }
  }

  /// Whether it bounds a facet on one side only. Such tokens are combined with AND, so that `>10`
  /// and `<20` make a range.
  var isComparison: Bool {
    guard case .filter(let filter) = content,
      case .field(_, .isBetween(let lower, let upper)) = filter.node
    else { return false }
    return lower == nil || upper == nil
  }

  /// For a decoded token, restores the criterion from the one of `others` that has the same label.
  /// Any other token is returned as it is.
  func rejoined(with others: [SearchToken]) -> SearchToken {
    guard case .savedCriterion = content else { return self }
    var token = self
    token.criterion = others.lazy.compactMap(\.criterion).first { $0.label == title }
    return token
  }

  /// Whether two tokens name the same value, as "is" or as "is not".
  func isAbout(_ other: SearchToken) -> Bool { content == other.content }

  /// The token for the records that pass this one or another.
  func or(_ other: SearchToken) -> SearchToken {
    SearchToken("\(label) OR \(other.label)", filter: filter || other.filter)
  }

  func excluded(if isExcluded: Bool) -> SearchToken {
    var token = self
    if isExcluded { token.isExcluded = true }
    return token
  }
}

extension [SearchToken] {
  /// Converts the tokens to filters.
  ///
  /// Tokens on the same field are ORed, and `either` has one such OR for each field. `all` has the
  /// tokens that must each hold: exclusions, comparisons, those that do not test exactly one field,
  /// and those on `strictFields`.
  func filters(requiringAllIn strictFields: Set<String>) -> (
    either: SearchFilter, all: SearchFilter
  ) {
    var groups: [(field: String, filters: [SearchFilter])] = []
    var required: [SearchFilter] = []
    for token in self {
      let filter = token.filter
      let fields = filter.fieldNames
      guard !token.isExcluded, !token.isComparison, fields.count == 1,
        let field = fields.subtracting(strictFields).first
      else {
        required.append(filter)
        continue
      }
      if let index = groups.firstIndex(where: { $0.field == field }) {
        groups[index].filters.append(filter)
      } else {
        groups.append((field, [filter]))
      }
    }
    return (.all(of: groups.map { .any(of: $0.filters) }), .all(of: required))
  }
}

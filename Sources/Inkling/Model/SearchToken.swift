import Foundation

/// A filter shown as a pill in a search field: one value of a facet, or a ``SearchCriterion``.
///
/// A token keeps its ``id`` when it is edited. Tokens are equal when they filter alike.
public struct SearchToken: Identifiable, Hashable, Sendable {
  private enum Content: Hashable {
    case facet(String, FieldValue)
    case criterion(AnyCriterion)
  }

  /// What tells this token from the others in a field.
  public internal(set) var id: UUID = UUID()
  /// Whether the token means "is not".
  public var isExcluded: Bool = false
  /// For a suggested token, the number of matches that have its value.
  public internal(set) var count: Int?

  private var content: Content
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

  /// The name of the facet, or `nil` for a criterion.
  public var field: String? { if case .facet(let field, _) = content { field } else { nil } }

  /// The facet's value. For a criterion it is null and cannot be changed.
  public var value: FieldValue {
    get { if case .facet(_, let value) = content { value } else { .null } }
    set { if let field { content = .facet(field, newValue.scalars.first ?? .null) } }
  }

  /// The value of your own type, if the token has one. Setting `nil` changes nothing.
  public var criterion: (any SearchCriterion)? {
    get { if case .criterion(let criterion) = content { criterion.base } else { nil } }
    set { if let newValue { content = .criterion(AnyCriterion(base: newValue)) } }
  }

  /// What the user sees. That of an excluded token begins with a minus sign.
  public var label: String {
    let label =
      switch content {
      case .facet(let field, let value): labeler(field, value)
      case .criterion(let criterion): criterion.base.label
      }
    return isExcluded ? "−" + label : label
  }

  /// The condition that the token stands for.
  public var filter: SearchFilter {
    let filter: SearchFilter =
      switch content {
      case .facet(let field, let value): .field(field) == value
      case .criterion(let criterion): criterion.base.filter
      }
    return isExcluded ? !filter : filter
  }

  /// Whether two tokens filter alike.
  public static func == (left: SearchToken, right: SearchToken) -> Bool {
    left.isExcluded == right.isExcluded && left.isAbout(right)
  }

  /// Hashes how the token filters.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(content)
    hasher.combine(isExcluded)
  }

  /// Whether two tokens name the same value, as "is" or as "is not".
  func isAbout(_ other: SearchToken) -> Bool { content == other.content }

  func excluded(if isExcluded: Bool) -> SearchToken {
    var token = self
    if isExcluded { token.isExcluded = true }
    return token
  }
}

extension [SearchToken] {
  /// The tokens as filters. `either` has a part for each field whose tokens are alternatives, and
  /// `all` has the rest.
  func filters(requiringAllIn strictFields: Set<String>) -> (
    either: SearchFilter, all: SearchFilter
  ) {
    var groups: [(field: String, filters: [SearchFilter])] = []
    var required: [SearchFilter] = []
    for token in self {
      let filter = token.filter
      let fields = filter.fieldNames
      guard !token.isExcluded, fields.count == 1, let field = fields.subtracting(strictFields).first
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

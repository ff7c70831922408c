extension SearchToken: Codable {
  /// A token as it is saved. The names of these cases and labels are a stored format.
  private enum Saved: Codable {
    case facet(field: String, value: SavedValue, isExcluded: Bool)
    case filter(label: String, filter: SearchFilter, isExcluded: Bool)
    case criterion(label: String, filter: SearchFilter, isExcluded: Bool)
  }

  /// Decodes a token, which gets a new ``id``.
  ///
  /// A ``SearchCriterion`` cannot be encoded, so its token decodes with only the label and the
  /// filter that it had. When the token is added to a model, it gets its criterion back from the
  /// token in ``SearchConfiguration/customTokens`` with the same label, if there is one.
  public init(from decoder: any Decoder) throws {
    self =
      switch try Saved(from: decoder) {
      case .facet(let field, let value, let isExcluded):
        SearchToken(field: field, value: try value.restored(), isExcluded: isExcluded)
      case .filter(let label, let filter, let isExcluded):
        SearchToken(label, filter: filter).excluded(if: isExcluded)
      case .criterion(let label, let filter, let isExcluded):
        SearchToken(.savedCriterion(filter), title: label).excluded(if: isExcluded)
      }
  }

  /// Encodes the token, with the kind of its value.
  public func encode(to encoder: any Encoder) throws {
    let saved: Saved =
      switch content {
      case .facet(let field, let value):
        .facet(field: field, value: SavedValue(value), isExcluded: isExcluded)
      case .filter(let filter): .filter(label: plainLabel, filter: filter, isExcluded: isExcluded)
      case .criterion(let criterion):
        .criterion(label: plainLabel, filter: criterion.base.filter, isExcluded: isExcluded)
      case .savedCriterion(let filter):
        .criterion(label: plainLabel, filter: filter, isExcluded: isExcluded)
      }
    try saved.encode(to: encoder)
  }
}

extension SearchFilter: Codable {
  /// A filter as it is saved. The names of these cases and labels are a stored format.
  private enum Saved: Codable {
    case all(of: [SearchFilter])
    case any(of: [SearchFilter])
    case not(filter: SearchFilter)
    case isAny(field: String, of: [SavedValue])
    case isBetween(field: String, lower: SavedBound?, upper: SavedBound?)
    case hasValue(field: String)
    case hasWords(field: String, words: String, ending: Ending)
    case isWithin(field: String, meters: Double, of: SearchLocation)
    case tooDeep
  }

  private struct SavedBound: Codable {
    let value: SavedValue
    let isIncluded: Bool
    let secondsFromUTC: Int?

    init(_ bound: Bound) {
      (value, isIncluded) = (SavedValue(bound.value), bound.isIncluded)
      secondsFromUTC = bound.secondsFromUTC == 0 ? nil : bound.secondsFromUTC
    }

    func restored() throws -> Bound {
      Bound(
        value: try value.restored(), isIncluded: isIncluded, secondsFromUTC: secondsFromUTC ?? 0)
    }
  }

  /// Decodes a filter.
  public init(from decoder: any Decoder) throws {
    // Each level of a filter adds at most three keys to the coding path, so limiting the path
    // limits the recursion, whatever the input.
    guard decoder.codingPath.count < 4 * SearchLimits.nesting else {
      self.init(.tooDeep)
      return
    }
    let node: Node =
      switch try Saved(from: decoder) {
      case .all(let filters): .all(filters)
      case .any(let filters): .any(filters)
      case .not(let filter): .not(filter)
      case .isAny(let field, let values):
        .field(field, .isAny(of: try values.map { try $0.restored() }))
      case .isBetween(let field, let lower, let upper):
        .field(field, .isBetween(try lower?.restored(), try upper?.restored()))
      case .hasValue(let field): .field(field, .hasValue)
      case .hasWords(let field, let words, let ending):
        .field(field, .hasWords(words, ending: ending))
      case .isWithin(let field, let meters, let centre):
        .field(field, .isWithin(meters: meters, of: centre))
      case .tooDeep: .tooDeep
      }
    self.init(node)
  }

  /// Encodes the filter, with the kind of each of its values.
  public func encode(to encoder: any Encoder) throws {
    let saved: Saved =
      switch node {
      case .all(let filters): .all(of: filters)
      case .any(let filters): .any(of: filters)
      case .not(let filter): .not(filter: filter)
      case .field(let field, .isAny(let values)):
        .isAny(field: field, of: values.map(SavedValue.init))
      case .field(let field, .isBetween(let lower, let upper)):
        .isBetween(
          field: field, lower: lower.map(SavedBound.init), upper: upper.map(SavedBound.init))
      case .field(let field, .hasValue): .hasValue(field: field)
      case .field(let field, .hasWords(let words, let ending)):
        .hasWords(field: field, words: words, ending: ending)
      case .field(let field, .isWithin(let meters, let centre)):
        .isWithin(field: field, meters: meters, of: centre)
      case .tooDeep: .tooDeep
      }
    try saved.encode(to: encoder)
  }
}

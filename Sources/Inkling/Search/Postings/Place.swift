/// Where in a record a word must be.
enum Place: Equatable {
  case startOfTitle
  case field(Int)
  case anywhere

  static let title: Place = .field(0)

  /// Where one word of a query must be. Only the first has to start the title.
  func ofWord(_ word: Int) -> Place { self == .startOfTitle && word > 0 ? .title : self }

  /// Those of some fields that it takes in.
  func fields(among fields: FieldSet) -> FieldSet {
    switch self {
    case .startOfTitle: fields.intersection(.title)
    case .field(let field): fields.intersection(FieldSet(only: field))
    case .anywhere: fields
    }
  }
}

import InklingText

/// The text fields that a query searches, and those in which each kind of match counts.
struct FieldScope: Sendable {
  let searched: FieldSet
  let all: FieldSet
  /// Those that match inside words.
  let inside: FieldSet
  private let corrected: FieldSet

  init(fields names: [String]?, layout: Layout) throws {
    let numbers = layout.textFields.indices
    all = FieldSet(numbers)
    searched = try names.map { FieldSet(try $0.map(layout.number(ofText:))) } ?? all
    inside = FieldSet(
      numbers.lazy.filter { layout.fields[layout.textFields[$0]].matchesInsideWords })
    corrected = FieldSet(numbers.lazy.filter { layout.fields[layout.textFields[$0]].allowsTypos })
  }

  var allowsTypos: Bool { !corrected.intersection(searched).isEmpty }

  /// The fields that take a guess, whether or not they are searched.
  func fields(for guess: Guess?) -> FieldSet {
    guess?.kind == .insideWord ? inside : guess?.typoCount ?? 0 > 0 ? corrected : all
  }
}

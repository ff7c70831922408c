import Inkling

/// The text fields that are also found by Latin letters, and by initials.
struct SpellingChoices: Sendable, Hashable {
  /// `nil` leaves it to the existing index.
  var latin: [String]?
  var initials: [String]?

  /// Whether a field of an existing index is already as chosen.
  func leavesUnchanged(_ field: FieldInfo) -> Bool {
    (latin?.contains(field.name) ?? field.matchesLatinSpellings) == field.matchesLatinSpellings
      && (initials?.contains(field.name) ?? field.matchesInitials) == field.matchesInitials
  }

  /// A text field as chosen, or else as it was.
  func textField(_ name: String, markup: TextMarkup?, replacing old: FieldInfo?) -> SearchField<
    SearchDocument
  > {
    SearchField.text(name, markup: markup)
      .matchingLatinSpellings(latin?.contains(name) ?? old?.matchesLatinSpellings ?? false)
      .matchingInitials(initials?.contains(name) ?? old?.matchesInitials ?? false)
  }
}

extension Flag {
  static let latin: Flag = Flag(
    "--latin", "FIELDS",
    help: "The text fields whose other scripts are found by Latin letters, or '' for none")
  static let initials: Flag = Flag(
    "--initials", "FIELDS", help: "The text fields that are found by initials, or '' for none")
}

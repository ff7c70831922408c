import Inkling

/// Reads a value that the user typed by the same rules as a table's cell, so that the two can be
/// compared.
package enum Spelling {
  /// The booleans, numbers or dates that `text` could mean. There are two if it is ambiguous, as
  /// `01/02/2024` is.
  package static func meanings(of text: String) -> [FieldValue] {
    if let truth = Column.truth(text) { return [.bool(truth)] }
    let dates = DateSpelling().readings(of: text)
    let unit = NumberSpelling.unit(of: [text])
    return (dates.isEmpty ? NumberSpelling.readings(of: text, unit: unit) : dates).meanings()
  }
}

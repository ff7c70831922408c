import Inkling

/// Reads one typed value as a table's cell would be read, so that it can be compared with them.
package enum Spelling {
  /// What `text` can stand for besides itself: nothing, one value, or two if it is in doubt.
  package static func meanings(of text: String) -> [FieldValue] {
    if let truth = Column.truth(text) { return [.bool(truth)] }
    let dates = DateSpelling().readings(of: text)
    let unit = NumberSpelling.unit(of: [text])
    return (dates.isEmpty ? NumberSpelling.readings(of: text, unit: unit) : dates).meanings()
  }
}

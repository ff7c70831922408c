import Inkling

/// Reads one typed value as a table's cell would be read, so that it can be compared with them.
package enum Spelling {
  /// What `text` can stand for besides itself: nothing, one value, or two if it is in doubt.
  package static func meanings(of text: String) -> [FieldValue] {
    if let truth = Column.truth(text) { return [.bool(truth)] }
    let dates = DateSpelling.readings(of: text)
    let number = UnitSign.removing(UnitSign.shared(by: [text]), from: text)
    let readings = dates.isEmpty ? NumberSpelling.readings(of: number) : dates
    return readings.certain.map { [$0] } ?? [readings.first, readings.second].compactMap(\.self)
  }
}

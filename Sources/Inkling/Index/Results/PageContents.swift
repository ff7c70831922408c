/// The part of a page's hits that does not depend on the records' type. The hits share it, so a hit
/// costs little to make and to copy, and its copies share their highlights.
final class PageContents: Sendable {
  let rows: [Findings.Row]
  let interpretation: Interpretation
  /// The place that distances are measured from, and the field that they are measured to.
  let origin: (field: String, location: SearchLocation)?
  /// For each field that has been asked for, those of its highlights that have been.
  private let highlights: Locked<[[Highlight?]]> = Locked([])

  init(
    _ rows: [Findings.Row], interpretation: Interpretation,
    origin: (field: String, location: SearchLocation)? = nil
  ) {
    (self.rows, self.interpretation, self.origin) = (rows, interpretation, origin)
  }

  func highlight(ofRow row: Int, at position: Int) -> Highlight {
    let known = highlights.withLock { known in
      if known.isEmpty { known = Array(repeating: [], count: interpretation.layout.fields.count) }
      if known[position].isEmpty { known[position] = Array(repeating: nil, count: rows.count) }
      return known[position][row]
    }
    if let known { return known }
    let text = interpretation.layout.fields[position].withoutMarkup(value(ofRow: row, at: position))
    let new = interpretation.highlight(text, inField: position, upTo: rows[row].closeness)
    highlights.withLock { $0[position][row] = new }
    return new
  }

  /// A hit's checksum holds, so it unpacks unless both copies of its dictionary are damaged.
  func value(ofRow row: Int, at position: Int) -> FieldValue {
    (position == 0 ? rows[row].record.title : try? rows[row].record.stored.value(at: position))
      ?? .null
  }

  func position(of field: String) -> Int? {
    interpretation.layout.fields.firstIndex { $0.name == field }
  }
}

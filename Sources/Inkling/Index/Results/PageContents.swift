/// The part of a page's hits that does not depend on the records' type. The hits share it, so a hit
/// costs little to make and to copy, and its copies share their highlights.
final class PageContents: Sendable {
  let rows: [Findings.Row]
  let interpretation: Interpretation
  /// By a row and the position of a field.
  private let highlights: Locked<[Int: Highlight]> = Locked([:])

  init(_ rows: [Findings.Row], interpretation: Interpretation) {
    (self.rows, self.interpretation) = (rows, interpretation)
  }

  func highlight(ofRow row: Int, at position: Int) -> Highlight {
    let key = position * rows.count + row
    if let known = highlights.withLock({ $0[key] }) { return known }
    let new = interpretation.highlight(
      value(ofRow: row, at: position), inField: position, upTo: rows[row].closeness)
    highlights.withLock {
      if $0.isEmpty { $0.reserveCapacity(min(rows.count, 64)) }
      $0[key] = new
    }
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

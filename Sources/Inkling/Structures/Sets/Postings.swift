/// The records that have something, field by field.
struct Postings: Sendable, Equatable {
  /// One of the sets.
  enum Part: Hashable {
    case leading
    case field(Int)

    /// Its place among the stored sets.
    var index: Int { if case .field(let field) = self { field + 1 } else { 0 } }
  }

  /// For each text field, the records that have it there. The title is first.
  var fields: [RecordSet]
  /// The records whose title starts with it.
  var leading: RecordSet = RecordSet()
}

extension Postings {
  init(fieldCount: Int, part: (Part) throws -> RecordSet) rethrows {
    self.init(
      fields: try (0..<fieldCount).map { try part(.field($0)) }, leading: try part(.leading))
  }

  var encoded: [UInt8] { ([leading] + fields).reduce(into: []) { $0.append(set: $1) } }
}

extension RecordSet {
  /// The records of those of some occurrences that count for a part. They may be in any order.
  init(_ occurrences: ArraySlice<Occurrence>, in part: Postings.Part) {
    let (field, lastPosition) =
      if case .field(let field) = part { (field, Int.max) } else { (0, Occurrence.leadingPosition) }
    var unsorted: [RecordNumber] = []
    let sorted = RecordSet(capacity: occurrences.count) { records in
      var (written, last, isSorted) = (0, -1, true)
      for occurrence in occurrences {
        let record = Int(occurrence.record)
        // Each is written either way, since a branch on the field would often be mispredicted.
        let counts = occurrence.field == field && occurrence.position <= lastPosition
        records[written] = occurrence.record
        written &+= counts && record != last ? 1 : 0
        isSorted = isSorted && (record >= last || !counts)
        last = counts ? record : last
      }
      guard !isSorted else { return written }
      // Many are sorted faster by setting bits.
      guard written > 24 else { return records.sortDistinct(count: written) }
      unsorted = Array(records[..<written])
      return 0
    }
    self = unsorted.isEmpty ? sorted : RecordSet(unsorted: unsorted)
  }
}

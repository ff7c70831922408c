/// Keeps the records with the lowest keys, and all that tie with the last of them.
struct LowestKeys {
  let count: Int
  /// The records whose keys are below ``threshold``.
  private var below: [(key: Int64, record: RecordNumber)] = []
  /// The records whose keys equal it. They can be very many, and are kept apart to spare sorting.
  private var ties: [RecordNumber] = []
  /// No record with a higher key can be among the first.
  private(set) var threshold: Int64 = .max

  init(_ count: Int) {
    self.count = max(count, 1)
    below.reserveCapacity(2 * min(self.count, 32))
  }

  @inline(__always)
  mutating func add(_ record: RecordNumber, key: Int64) {
    guard key <= threshold else { return }
    guard key < threshold else { return ties.append(record) }
    below.append((key, record))
    if below.count / 2 >= count { prune() }
  }

  /// Lowers ``threshold`` as far as the records so far allow.
  mutating func prune() {
    below.sort { ($0.key, $0.record) < ($1.key, $1.record) }
    guard below.count >= count else { return }
    threshold = below[count - 1].key
    let first = below.partitioningIndex { [threshold] in $0.key >= threshold }
    ties.removeAll(keepingCapacity: true)
    for entry in below[first...] where entry.key == threshold { ties.append(entry.record) }
    below.removeLast(below.count - first)
  }

  /// Visits the records of each key, the lowest key first, while `visit` returns true. Returns
  /// whether it always did.
  @discardableResult
  mutating func forEachGroup(_ visit: (_ key: Int64, RecordSet) throws -> Bool) rethrows -> Bool {
    prune()
    var start = 0
    while start < below.count {
      let key = below[start].key
      let end = below[start...].firstIndex { $0.key != key } ?? below.count
      guard try visit(key, RecordSet(sorted: below[start..<end].lazy.map { $0.record })) else {
        return false
      }
      start = end
    }
    return try ties.isEmpty || visit(threshold, RecordSet(unsorted: ties))
  }
}

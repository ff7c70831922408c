/// The values of an array's fields, row by row. Its texts share their storage with the app's own.
struct RowTable: Sendable {
  let fields: [FieldInfo]
  /// A value for each field of the first row, then those of the second, and so on.
  let values: [FieldValue]

  var count: Int { values.count / fields.count }

  subscript(row: Int) -> ArraySlice<FieldValue> {
    values[row * fields.count..<(row + 1) * fields.count]
  }

  /// Pairs each row with a row of `earlier` that has the same values. Each earlier row is used at
  /// most once, and a row that has no partner gets `nil`.
  ///
  /// - Complexity: Linear. Only the rows that have changed or moved are hashed.
  func sources(in earlier: RowTable) -> [Int?] {
    var sources = [Int?](repeating: nil, count: count)
    var (end, earlierEnd) = (count, earlier.count)
    while end > 0, earlierEnd > 0, isRow(end - 1, equalTo: earlierEnd - 1, of: earlier) {
      (end, earlierEnd) = (end - 1, earlierEnd - 1)
      sources[end] = earlierEnd
    }
    var unclaimed: [ArraySlice<FieldValue>: [Int]] = [:]
    for row in 0..<earlierEnd {
      if row < end, isRow(row, equalTo: row, of: earlier) {
        sources[row] = row
      } else {
        unclaimed[earlier[row], default: []].append(row)
      }
    }
    for row in 0..<end where sources[row] == nil && !unclaimed.isEmpty {
      sources[row] = unclaimed[self[row]]?.popLast()
    }
    return sources
  }

  private func isRow(_ row: Int, equalTo otherRow: Int, of other: RowTable) -> Bool {
    let width = fields.count
    return (0..<width).allSatisfy {
      values[row * width + $0] == other.values[otherRow * width + $0]
    }
  }
}

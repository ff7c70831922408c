/// The values of an array's fields, row by row. Its texts share their storage with the app's own.
struct RowTable: Sendable {
  let fields: [FieldInfo]
  /// A value for each field of the first row, then those of the second, and so on.
  let values: [FieldValue]

  var count: Int { values.count / fields.count }

  subscript(row: Int) -> ArraySlice<FieldValue> {
    values[row * fields.count..<(row + 1) * fields.count]
  }

  /// For each row, a row of an earlier table that has the same values, if one is left.
  ///
  /// - Complexity: Linear. Only the rows that have changed or moved are hashed.
  func sources(in earlier: RowTable) -> [Int?] {
    var sources = [Int?](repeating: nil, count: count)
    var (end, earlierEnd) = (count, earlier.count)
    while end > 0, earlierEnd > 0, self[end - 1] == earlier[earlierEnd - 1] {
      (end, earlierEnd) = (end - 1, earlierEnd - 1)
      sources[end] = earlierEnd
    }
    var unclaimed: [ArraySlice<FieldValue>: [Int]] = [:]
    for row in 0..<earlierEnd {
      if row < end, self[row] == earlier[row] {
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
}

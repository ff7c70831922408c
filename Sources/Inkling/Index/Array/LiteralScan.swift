import Foundation

/// Finds the rows in which `localizedCaseInsensitiveContains` finds a text. It needs no index.
struct LiteralScan {
  private let text: String
  private var skeletons: Skeletons = Skeletons.shared.withLock { $0 }
  private var wanted: [UInt32] = []
  private var isPlain: Bool = true
  private var skeleton: [UInt32] = []

  private init(for text: String) {
    self.text = text
    isPlain = skeletons.reduce(text, into: &wanted)
  }

  /// The rows that have a query's text in one of its fields, in order. All have an empty text.
  static func rows(matching query: SearchQuery, in table: RowTable) throws -> [Int] {
    guard !query.text.isEmpty else { return Array(0..<table.count) }
    let fields = table.fields.indices.filter { query.searches(table.fields[$0]) }
    var scan = LiteralScan(for: query.text)
    defer { Skeletons.shared.withLock { $0 = scan.skeletons } }
    return try (0..<table.count).filter { row in
      if row.isMultiple(of: Tuning.recordsPerChunk) { try Task.checkCancellation() }
      let values = table[row]
      return fields.contains { scan.isFound(in: values[values.startIndex + $0]) }
    }
  }

  private mutating func isFound(in value: FieldValue) -> Bool {
    var isFound = false
    value.forEachText { isFound = isFound || self.isFound(in: $0) }
    return isFound
  }

  private mutating func isFound(in other: String) -> Bool {
    let areBothPlain = skeletons.reduce(other, into: &skeleton) && isPlain
    guard hasWanted else { return false }
    // On Linux, the same method of `String` can trap on a text that ends in a null character.
    return areBothPlain
      || withAutoreleasePool { NSString(string: other).localizedCaseInsensitiveContains(text) }
  }

  private var hasWanted: Bool {
    guard let first = wanted.first else { return true }
    for start in skeleton.indices.dropLast(wanted.count - 1) where skeleton[start] == first {
      if wanted.indices.allSatisfy({ skeleton[start + $0] == wanted[$0] }) { return true }
    }
    return false
  }
}

import Foundation

/// Finds the rows in which `localizedCaseInsensitiveContains` finds a text. It needs no index.
struct LiteralScan {
  private let text: String
  /// The skeleton of the text.
  private let wanted: [UInt32]
  private let isPlain: Bool
  /// Whether the text has a combining mark that a change of case cannot produce. If so, it cannot
  /// occur in a text whose letters are all plain.
  private let hasMark: Bool
  private var skeletons: Skeletons

  private init(for text: String) {
    var skeletons = Skeletons.shared.withLock { $0 }
    (wanted, isPlain) = skeletons.withSkeleton(of: text) { (Array($0), $1) }
    // Turkish and Lithuanian add or drop the dot above an i.
    hasMark = text.decomposedStringWithCanonicalMapping.unicodeScalars.contains {
      $0.properties.canonicalCombiningClass != .notReordered && $0 != "\u{307}"
    }
    (self.text, self.skeletons) = (text, skeletons)
  }

  /// The rows that contain a query's text in one of the searched fields, in order. A blank text
  /// matches every row.
  static func rows(matching query: SearchQuery, in table: RowTable) throws -> [Int] {
    guard !query.isBlank else { return Array(0..<table.count) }
    let (width, values) = (table.fields.count, table.values)
    let fields = table.fields.indices.filter { query.searches(table.fields[$0]) }
    var scan = LiteralScan(for: query.text)
    defer { Skeletons.shared.withLock { $0 = scan.skeletons } }
    return try (0..<table.count).filter { row in
      if row.isMultiple(of: Tuning.recordsPerChunk) { try Task.checkCancellation() }
      return fields.contains { scan.isFound(in: values[row * width + $0]) }
    }
  }

  private mutating func isFound(in value: FieldValue) -> Bool {
    if case .text(let text) = value { return isFound(in: text) }
    var isFound = false
    value.forEachText { isFound = isFound || self.isFound(in: $0) }
    return isFound
  }

  private mutating func isFound(in other: String) -> Bool {
    let (hasWanted, isOtherPlain) = skeletons.withSkeleton(of: other) { [wanted] in
      (Self.skeleton($0, contains: wanted), $1)
    }
    guard hasWanted, !(hasMark && isOtherPlain) else { return false }
    // On Linux, the same method of `String` can trap on a text that ends in a null character.
    return (isPlain && isOtherPlain)
      || withAutoreleasePool { NSString(string: other).localizedCaseInsensitiveContains(text) }
  }

  private static func skeleton(_ skeleton: UnsafeBufferPointer<UInt32>, contains part: [UInt32])
    -> Bool
  {
    guard let first = part.first else { return true }
    for start in 0..<max(0, skeleton.count - part.count + 1) where skeleton[start] == first {
      if part.indices.allSatisfy({ skeleton[start + $0] == part[$0] }) { return true }
    }
    return false
  }
}

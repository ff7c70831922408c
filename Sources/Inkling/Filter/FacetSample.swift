/// The facets of a few records from all over an index, to guess how much a condition lets through.
/// A guess decides only the order in which lists are intersected, never a result.
struct FacetSample: Sendable {
  private static let size: Int64 = 32

  private let rows: [FacetRow]

  init(of snapshot: Snapshot) throws {
    let (connection, layout) = (snapshot.connection, snapshot.layout)
    let stride = try connection.integer("SELECT max(serial) FROM records") / Self.size
    let sql = "SELECT fields FROM records WHERE serial >= ?1 LIMIT 1"
    rows = try (0..<Self.size).compactMap { number in
      let fields = try connection.first(sql, .integer(number * stride)) { $0.bytes(0) }
      return fields.flatMap { try? FacetRow(values: layout.values(from: $0), layout: layout) }
    }
  }

  /// Whether a good share of the records seem to pass a test of equality.
  func isBroad(_ condition: Condition) -> Bool {
    rows.count { condition.holds(for: $0, collation: <) } >= 3
  }
}

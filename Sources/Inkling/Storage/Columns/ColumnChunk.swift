/// The cells of one column for a run of record numbers. It is what is stored, loaded and cached.
protocol ColumnChunk: AnyObject, Sendable {
  associatedtype Cell: Equatable

  /// The cell of a number that has never been given one.
  static var blank: Cell { get }

  init(cells: [Cell])
  init(decoding bytes: [UInt8]) throws

  var cells: [Cell] { get }
  var encoded: [UInt8] { get }
}

extension ColumnChunk {
  /// The low bits of a record's number, which are its place within a chunk.
  static var bits: Int { 11 }
  static var capacity: Int { 1 << bits }

  static func place(of record: RecordNumber) -> Int { Int(record) & (capacity - 1) }
}

/// Names a column, and the kind of its chunks.
struct ColumnID<Chunk: ColumnChunk>: Hashable {
  let rawValue: Int
}

extension ColumnID where Chunk == IntegerChunk {
  /// Each record's ``StaticRank``.
  static var staticRank: ColumnID { ColumnID(rawValue: 0) }
  /// Each record's serial less its number, which is 0 until a number has been used twice.
  static var age: ColumnID { ColumnID(rawValue: 1) }
  /// The number of positions in each record's texts.
  static var length: ColumnID { ColumnID(rawValue: 2) }

  /// Each record's place among the ``Landmarks`` of a field.
  static func sortKey(_ field: Int) -> ColumnID { ColumnID(rawValue: 8 + 2 * field) }
}

extension ColumnID where Chunk == FacetChunk {
  static func facet(_ field: Int) -> ColumnID { ColumnID(rawValue: 9 + 2 * field) }
}

/// One integer for each record.
final class IntegerChunk: ColumnChunk {
  static var blank: Int64 { 0 }

  let values: PackedIntegers

  init(cells: [Int64]) { values = PackedIntegers(cells) }

  init(decoding bytes: [UInt8]) throws {
    var reader = ByteReader(bytes)
    values = try PackedIntegers(from: &reader, mostCount: Self.capacity)
  }

  var cells: [Int64] { values.values }
  var encoded: [UInt8] { values.encoded }
}

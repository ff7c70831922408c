/// The field values of an array's rows, for an index in memory that has no stored records. Their
/// texts share storage with the app's own values, so nothing is encoded, compressed or copied.
struct BorrowedRecords: Sendable {
  /// The values that a record has from now on, one for each field, or `nil` if it is deleted.
  typealias Change = (number: RecordNumber, values: [FieldValue]?)

  private(set) var count: Int = 0
  /// The values of each record, by its number.
  private var records: [[FieldValue]?] = []

  /// Whether a record's texts are within ``SearchLimits/recordBytes``.
  static func canHold(_ values: [FieldValue]) -> Bool {
    byteCount(of: values) <= SearchLimits.recordBytes
  }

  /// The bytes of a record's texts.
  static func byteCount(of values: [FieldValue]) -> Int {
    values.reduce(0) { count, value in
      switch value {
      case .text(let text): count + text.utf8.count
      case .list(let values): count + values.count + byteCount(of: values)
      case .object(let members): count + byteCount(of: Array(members.values))
      case .null, .bool, .integer, .number, .date: count
      }
    }
  }

  subscript(number: RecordNumber) -> [FieldValue]? {
    Int(number) < records.count ? records[Int(number)] : nil
  }

  mutating func apply(_ changes: [Change]) {
    for (number, values) in changes {
      while records.count <= number { records.append(nil) }
      if records[Int(number)] != nil { count -= 1 }
      if values != nil { count += 1 }
      records[Int(number)] = values
    }
  }
}

import Foundation

/// The byte that leads a stored value and says what follows it.
private enum Tag: UInt8 {
  case absent, null, `false`, `true`, integer, number, text, date, list, object
}

extension [UInt8] {
  init(value: FieldValue?) {
    self = []
    reserveCapacity(32)
    append(value: value)
  }

  /// Appends a value in its stored form. `nil` stands for a field that the record does not have.
  mutating func append(value: FieldValue?) {
    switch value {
    case nil: append(Tag.absent.rawValue)
    case .null: append(Tag.null.rawValue)
    case .bool(let value): append((value ? Tag.true : Tag.false).rawValue)
    case .integer(let value): append(.integer, value.zigzag)
    case .number(let value): append(.number, value.bitPattern.byteSwapped)
    case .date(let value):
      append(.date, value.timeIntervalSinceReferenceDate.bitPattern.byteSwapped)
    case .text(let value):
      append(Tag.text.rawValue)
      append(string: value)
    case .list(let values):
      append(.list, UInt64(values.count))
      for value in values { append(value: value) }
    case .object(let members):
      append(members: members.sorted { $0.key < $1.key }.map { ($0, $1) })
    }
  }

  /// Appends a text that is already UTF-8.
  mutating func append(utf8 text: [UInt8]) {
    append(.text, UInt64(text.count))
    self += text
  }

  /// Appends an object whose members may have a name and no value.
  mutating func append(members: [(name: String, value: FieldValue?)]) {
    append(.object, UInt64(members.count))
    for (name, value) in members {
      append(string: name)
      append(value: value)
    }
  }

  private mutating func append(_ tag: Tag, _ number: UInt64) {
    append(tag.rawValue)
    append(varint: number)
  }
}

extension ByteReader {
  mutating func value(depth: Int = 0) throws -> FieldValue? {
    guard depth <= SearchLimits.nesting + 1, let tag = Tag(rawValue: try byte()) else {
      throw SearchError.malformedData
    }
    switch tag {
    case .absent: return nil
    case .null: return .null
    case .false, .true: return .bool(tag == .true)
    case .integer: return .integer(Int64(zigzag: try varint()))
    case .number: return .number(try double())
    case .date: return .date(Date(timeIntervalSinceReferenceDate: try double()))
    case .text: return .text(try string())
    case .list: return .list(try (0..<count()).map { _ in try value(depth: depth + 1) ?? .null })
    case .object:
      var members: [String: FieldValue] = [:]
      for _ in 0..<(try count()) {
        let name = try string()
        members[name] = try value(depth: depth + 1)
      }
      return .object(members)
    }
  }

  /// Reads an object whose members may have a name and no value.
  mutating func members() throws -> [(name: String, value: FieldValue?)] {
    guard try byte() == Tag.object.rawValue else { throw SearchError.malformedData }
    return try (0..<count()).map { _ in (try string(), try value(depth: 1)) }
  }

  private mutating func double() throws -> Double { Double(bitPattern: try varint().byteSwapped) }
}

import Foundation

/// The encoded form of a value in a filter or a token. An encoded ``FieldValue`` loses its kind (a
/// date comes back as a number or text), but this keeps it.
///
/// The names of the cases and labels are a stored format, so they must not change.
enum SavedValue: Codable {
  case null
  case bool(value: Bool)
  case integer(value: Int64)
  /// A floating-point number is saved as text, since JSON has no infinity.
  case number(value: String)
  case date(secondsSince2001: String)
  case text(value: String)
  case list(values: [SavedValue])
  case object(members: [String: SavedValue])

  init(_ value: FieldValue) {
    self =
      switch value {
      case .null: .null
      case .bool(let value): .bool(value: value)
      case .integer(let value): .integer(value: value)
      case .number(let value): .number(value: String(value))
      case .date(let date): .date(secondsSince2001: String(date.timeIntervalSinceReferenceDate))
      case .text(let value): .text(value: value)
      case .list(let values): .list(values: values.map(SavedValue.init))
      case .object(let members): .object(members: members.mapValues(SavedValue.init))
      }
  }

  func restored() throws -> FieldValue {
    switch self {
    case .null: .null
    case .bool(let value): .bool(value)
    case .integer(let value): .integer(value)
    case .number(let text): .number(try Self.number(text))
    case .date(let text): .date(Date(timeIntervalSinceReferenceDate: try Self.number(text)))
    case .text(let value): .text(value)
    case .list(let values): .list(try values.map { try $0.restored() })
    case .object(let members): .object(try members.mapValues { try $0.restored() })
    }
  }

  private static func number(_ text: String) throws -> Double {
    guard let number = Double(text) else {
      throw DecodingError.dataCorrupted(
        DecodingError.Context(codingPath: [], debugDescription: "A saved number is not a number."))
    }
    return number
  }
}

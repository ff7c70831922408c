import Foundation

/// A scalar as a facet's column holds it. Within one kind, but for text, payloads are in the order
/// of their values.
struct FacetValue: Hashable, Sendable {
  enum Kind: UInt8, CaseIterable {
    case bool, integer, number, date
    /// The payload is the text's code in the ``LabelTable``.
    case label
    /// Text that spells a day or a time. The payload is that of the date.
    case day, time

    var isText: Bool { self == .label || self == .day || self == .time }

    /// The payloads that stand for a value.
    var payloads: ClosedRange<Int64> {
      switch self {
      case .bool: return 0...1
      case .number, .date: return Int64(ordering: -.infinity)...Int64(ordering: .infinity)
      case .day, .time:
        let seconds = ISO8601.seconds
        return Int64(ordering: seconds.lowerBound)...Int64(ordering: seconds.upperBound + 0.999)
      case .integer, .label: return Int64.min...Int64.max
      }
    }
  }

  /// Stands for having no value. No column holds it.
  static var absent: FacetValue { FacetValue(kindCode: .max, payload: 0) }

  let kindCode: UInt8
  let payload: Int64

  var isLabel: Bool { kindCode == Kind.label.rawValue }

  /// The value, unless it is a label.
  var scalar: FieldValue? {
    switch Kind(rawValue: kindCode) {
    case .day: .text(String(ISO8601.string(from: date).prefix(ISO8601.dayLength)))
    case .time: .text(ISO8601.string(from: date, isExact: true))
    default: compared
    }
  }

  /// What the value is compared as, unless it is a label.
  var compared: FieldValue? {
    switch Kind(rawValue: kindCode) {
    case .bool: .bool(payload != 0)
    case .integer: .integer(payload)
    case .number: .number(payload.orderedDouble)
    case .date, .day, .time: .date(date)
    case .label, nil: nil
    }
  }

  /// The value, if it is a number.
  @inline(__always)
  var number: Double? {
    kindCode == Kind.integer.rawValue
      ? Double(payload) : kindCode == Kind.number.rawValue ? payload.orderedDouble : nil
  }

  /// The seconds since 2001, if it is a date or spells one.
  @inline(__always)
  var seconds: Double? {
    kindCode == Kind.date.rawValue || kindCode == Kind.day.rawValue
      || kindCode == Kind.time.rawValue
      ? payload.orderedDouble : nil
  }

  private var date: Date { Date(timeIntervalSinceReferenceDate: payload.orderedDouble) }
}

extension FacetValue {
  init(_ kind: Kind, _ payload: Int64) { self.init(kindCode: kind.rawValue, payload: payload) }

  init(_ kind: Kind, _ date: Date) {
    self.init(kind, Int64(ordering: date.timeIntervalSinceReferenceDate))
  }

  /// Returns `nil` for a text that `code` does not know.
  init?(_ scalar: FieldValue, code: (String) throws -> Int64?) rethrows {
    switch scalar {
    case .bool(let value): self.init(.bool, value ? 1 : 0)
    case .integer(let value): self.init(.integer, value)
    case .number(let value): self.init(.number, Int64(ordering: value))
    case .date(let value): self.init(.date, value)
    case .text(let text):
      if let date = scalar.date {
        self.init(text.utf8.count == ISO8601.dayLength ? .day : .time, date)
      } else {
        guard let code = try code(text) else { return nil }
        self.init(.label, code)
      }
    case .null, .list, .object: return nil
    }
  }
}

extension Int64 {
  /// A double's bits, made to sort as an integer. Adding zero makes the two zeros one.
  fileprivate init(ordering value: Double) {
    self = Int64(bitPattern: (value + 0).bitPattern).flippingNegatives
  }

  fileprivate var orderedDouble: Double {
    Double(bitPattern: UInt64(bitPattern: flippingNegatives))
  }

  private var flippingNegatives: Int64 { self < 0 ? self ^ .max : self }
}

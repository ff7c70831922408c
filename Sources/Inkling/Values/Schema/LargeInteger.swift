import Foundation

/// A whole number beyond `Int64`. A record holds one as its digits, or as a `Double`.
struct LargeInteger: Comparable {
  let isNegative: Bool
  private let digits: Substring

  init?(_ value: FieldValue) {
    switch value {
    case .text(let text) where Self.mayBe(text):
      isNegative = text.utf8.first == UInt8(ascii: "-")
      digits = Substring(text.utf8.dropFirst(isNegative ? 1 : 0))
      guard digits.utf8.allSatisfy({ $0 &- UInt8(ascii: "0") < 10 }), digits.first != "0",
        Int64(text) == nil
      else { return nil }
    case .number(let number) where number.isFinite && !(-0x1p63..<0x1p63).contains(number):
      (isNegative, digits) = (number < 0, String(format: "%.0f", number.magnitude)[...])
    default: return nil
    }
  }

  /// A quick test that every large integer passes and nearly every other text fails.
  @inline(__always)
  static func mayBe(_ text: String) -> Bool {
    text.utf8.count >= 19 && text.utf8.first ?? 0 <= UInt8(ascii: "9")
  }

  /// Its digits, with a minus sign if it has one.
  var text: String { (isNegative ? "-" : "") + digits }

  static func < (left: LargeInteger, right: LargeInteger) -> Bool {
    guard left.isNegative == right.isNegative else { return left.isNegative }
    let (low, high) = left.isNegative ? (right.digits, left.digits) : (left.digits, right.digits)
    return (low.utf8.count, low) < (high.utf8.count, high)
  }
}

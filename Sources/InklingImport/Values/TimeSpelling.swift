import Foundation
import Inkling

/// The time of day that may follow a date: `T09:30:00.5Z`, ` 9:30 PM`, ` 09:30 +0100` or nothing.
struct TimeSpelling {
  /// The parts in ISO 8601. Each is empty if the text does not have it.
  private var (clock, fraction, zone): (String, String, String) = ("", "", "")

  init?(_ text: ArraySlice<UInt8>) {
    var rest = text
    func take(while isWanted: (UInt8) -> Bool) -> String {
      String(decoding: rest.take(while: isWanted), as: UTF8.self)
    }
    if rest.isEmpty { return }
    guard rest.skip("T") || !take(while: { $0 == " " || $0 == "," }).isEmpty,
      var hour = Int(take(while: \.isDigit)), rest.skip(":")
    else { return nil }
    let (minute, second) = (take(while: \.isDigit), rest.skip(":") ? take(while: \.isDigit) : "0")
    if rest.skip("."), case let digits = take(while: \.isDigit), Double(digits) ?? 0 > 0 {
      fraction = "." + digits
    }
    _ = rest.skip(" ")
    switch take(while: \.isLetter).uppercased() {
    case "": break
    case "Z", "UTC", "GMT": zone = "Z"
    case "AM" where hour <= 12: hour %= 12
    case "PM" where hour <= 12: hour = hour % 12 + 12
    default: return nil
    }
    if !rest.isEmpty { zone = take { $0 == "+" || $0 == "-" } + take { _ in true }.padded }
    clock = "T\(String(hour).padded):\(minute.padded):\(second.padded)"
  }

  /// This time on `day` in ISO 8601, moved to UTC if it has a zone. Nil if there is no such moment.
  func text(on day: String) -> String? {
    guard let moment = FieldValue.text(day + clock + zone).date else { return nil }
    return zone.isEmpty
      ? day + clock + fraction : moment.fieldValue.description.dropLast() + fraction + "Z"
  }
}

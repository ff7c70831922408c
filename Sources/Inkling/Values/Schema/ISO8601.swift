import Foundation

/// Dates as text, in the one spelling that the library reads and writes.
enum ISO8601 {
  /// The length of a day without a time, such as `2024-03-01`.
  static let dayLength: Int = 10
  /// The seconds of the years 1 to 9999, counted as `Date` counts them.
  static let seconds: ClosedRange<Double> = -63_113_904_000...252_423_993_599

  private static let calendar: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    return calendar
  }()

  /// Formats `date` in UTC. A fraction of a second gets three digits. With `isExact`, it gets six
  /// or nine if it needs them to read back as the same date.
  static func string(from date: Date, isExact: Bool = false) -> String {
    let seconds = date.timeIntervalSinceReferenceDate
    guard abs(seconds) < 1e12 else { return String(seconds) }
    // The fraction is formatted here because some versions of Foundation truncate it and others
    // round it, and indexed text must never change.
    let floor = seconds.rounded(.down)
    let fraction = { (scale: Double) in ((seconds - floor) * scale).rounded() }
    let scale = [1e3, 1e6].first { !isExact || floor + fraction($0) / $0 == seconds } ?? 1e9
    let whole = floor + (fraction(scale) / scale).rounded(.down)
    let text = Date.ISO8601FormatStyle().format(Date(timeIntervalSinceReferenceDate: whole))
    guard seconds != floor else { return text }
    return "\(text.dropLast()).\(String(Int(fraction(scale) + scale)).dropFirst())Z"
  }

  /// Reads a day such as `2024-03-01`, or a day and a time. Without an offset, it is in UTC.
  static func date(from text: String) -> Date? {
    var scanner = DigitScanner(rest: text.utf8[...])
    guard let year = scanner.number(digits: 4, in: 1...9999), scanner.skip("-"),
      let month = scanner.number(in: 1...12), scanner.skip("-"),
      let day = scanner.number(in: 1...31),
      let time = scanner.rest.isEmpty ? (0, 0) : scanner.time(), scanner.rest.isEmpty,
      let start = calendar.date(from: DateComponents(year: year, month: month, day: day)),
      // The calendar rolls 30 February over into March.
      day <= 28 || calendar.component(.day, from: start) == day
    else { return nil }
    let date = start + Double(time.seconds) + time.fraction
    return seconds.contains(date.timeIntervalSinceReferenceDate.rounded(.down)) ? date : nil
  }
}

/// Reads the parts of an ISO 8601 date. Most texts that it is given are not dates, and nearly all
/// of those fail at their first byte.
private struct DigitScanner {
  var rest: Substring.UTF8View

  mutating func skip(_ sign: Unicode.Scalar) -> Bool {
    guard rest.first == UInt8(ascii: sign) else { return false }
    rest.removeFirst()
    return true
  }

  mutating func number(digits: Int = 2, in range: ClosedRange<Int>) -> Int? {
    var number = 0
    for _ in 0..<digits {
      guard let digit = digit() else { return nil }
      number = number * 10 + digit
    }
    return range.contains(number) ? number : nil
  }

  /// Reads a time such as `T09:30:15.5+01:00`, as the time since that day's midnight in UTC.
  mutating func time() -> (seconds: Int, fraction: Double)? {
    guard skip("T") || skip("t") || skip(" "), let hour = number(in: 0...23), skip(":"),
      let minute = number(in: 0...59), let second = skip(":") ? number(in: 0...60) : 0,
      let fraction = skip(".") ? fraction() : 0, let offset = offset()
    else { return nil }
    return (hour * 3_600 + minute * 60 + second - offset, fraction)
  }

  private mutating func fraction() -> Double? {
    var (number, scale) = (0.0, 1.0)
    while let digit = digit() {
      if scale < 1e9 { (number, scale) = (number * 10 + Double(digit), scale * 10) }
    }
    return scale > 1 ? number / scale : nil
  }

  private mutating func offset() -> Int? {
    if rest.isEmpty || skip("Z") || skip("z") { return 0 }
    guard let sign = skip("+") ? 1 : skip("-") ? -1 : nil, let hours = number(in: 0...23),
      let minutes = skip(":") || !rest.isEmpty ? number(in: 0...59) : 0
    else { return nil }
    return sign * (hours * 3_600 + minutes * 60)
  }

  private mutating func digit() -> Int? {
    guard let byte = rest.first, byte &- UInt8(ascii: "0") < 10 else { return nil }
    rest.removeFirst()
    return Int(byte - UInt8(ascii: "0"))
  }
}

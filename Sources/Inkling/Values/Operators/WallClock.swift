import Foundation

/// The user's time and time zone, by which typed dates are read.
struct WallClock: Sendable {
  let now: Date
  let calendar: Calendar

  /// Without `now`, it uses the system's time rounded up to the minute. Successive keystrokes then
  /// make the same filter, which can be cached.
  init(now: Date?, timeZone: TimeZone?) {
    let minutes = (Date.timeIntervalSinceReferenceDate / 60).rounded(.up)
    let seconds = now?.timeIntervalSinceReferenceDate ?? minutes * 60
    let (first, last) = (ISO8601.seconds.lowerBound, ISO8601.seconds.upperBound)
    self.now = Date(timeIntervalSinceReferenceDate: seconds > first ? min(seconds, last) : first)
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone ?? .autoupdatingCurrent
    self.calendar = calendar
  }
}

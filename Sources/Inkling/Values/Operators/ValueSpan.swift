import Foundation

/// The values that a typed number or date stands for: a number only itself, a day all its moments.
struct ValueSpan {
  private static let days: [(name: String, fromToday: Int)] = [
    ("today", 0), ("yesterday", -1), ("tomorrow", 1),
  ]
  private static let units: [Character: Calendar.Component] = [
    "h": .hour, "d": .day, "w": .weekOfYear, "m": .month, "y": .year,
  ]

  let start: SearchFilter.Bound
  let end: SearchFilter.Bound
  /// Whether it is a time ago, such as `7d`. On its own, that stands for all the time since.
  private(set) var isTimeAgo: Bool = false

  /// Reads a number, which may have commas between its thousands and a currency sign.
  init?(number text: String) {
    guard let value = FieldValue.text(text.asNumber).spelledValue, value.number != nil else {
      return nil
    }
    start = SearchFilter.Bound(value: value, isIncluded: true)
    end = start
  }

  /// Reads a day by its name, a time ago, or a year, a month, a day or a time in ISO 8601.
  init?(date text: String, on clock: WallClock) {
    let (calendar, word) = (clock.calendar, text.lowercased())
    if let day = Self.days.first(where: { $0.name == word }) {
      self.init(.day, at: calendar.date(byAdding: .day, value: day.fromToday, to: clock.now), clock)
    } else if let unit = word.last.flatMap({ Self.units[$0] }), let count = UInt16(word.dropLast())
    {
      self.init(nil, at: calendar.date(byAdding: unit, value: -Int(count), to: clock.now), clock)
      isTimeAgo = true
    } else {
      self.init(iso8601: text, on: clock)
    }
  }

  /// Reads a date that is still being typed: `yest` as yesterday, and `2024-0` as 2024.
  init?(startOfDate text: String, on clock: WallClock) {
    let day = Self.days.first { $0.name.hasPrefix(text.lowercased()) }?.name
    let period = text.wholeMatch(of: /(\d{4}(?:-\d\d)?)-\d?/).map { String($0.1) }
    guard let text = day ?? period else { return nil }
    self.init(date: text, on: clock)
  }

  /// A time may name a zone of its own.
  private init?(iso8601 text: String, on clock: WallClock) {
    let (unit, padding): (Calendar.Component?, String) =
      switch text.count {
      case "2024".count: (.year, "-01-01")
      case "2024-03".count: (.month, "-01")
      case "2024-03-01".count: (.day, "")
      default: (nil, "")
      }
    guard let parsed = ISO8601.date(from: text + padding) else { return nil }
    var utc = clock.calendar
    utc.timeZone = .gmt
    let parts = utc.dateComponents(
      [.year, .month, .day, .hour, .minute, .second, .nanosecond], from: parsed)
    let namesZone = text.dropFirst("2024-03-01".count).contains(where: "Z+-".contains)
    self.init(unit, at: namesZone ? parsed : clock.calendar.date(from: parts), clock)
  }

  /// The day, month or year that has a moment in it. Without a unit, it is that moment alone.
  private init?(_ unit: Calendar.Component?, at date: Date?, _ clock: WallClock) {
    func bound(_ date: Date, isIncluded: Bool) -> SearchFilter.Bound {
      // Summer time can skip a midnight, and the lesser offset keeps that day whole.
      let offsets = [date - 1, date].map(clock.calendar.timeZone.secondsFromGMT(for:))
      return SearchFilter.Bound(
        value: .date(date), isIncluded: isIncluded, secondsFromUTC: min(offsets[0], offsets[1]))
    }
    guard let date else { return nil }
    let period = unit.flatMap { clock.calendar.dateInterval(of: $0, for: date) }
    start = bound(period?.start ?? date, isIncluded: true)
    end = period.map { bound($0.end, isIncluded: false) } ?? start
  }
}

extension String {
  var withoutThousandsCommas: String {
    contains(",") ? replacing(/,(?=\d{3}(?!\d))/, with: "") : self
  }

  /// The text without what people write around the digits of a number.
  var asNumber: String { withoutThousandsCommas.filter { !$0.isCurrencySymbol } }
}

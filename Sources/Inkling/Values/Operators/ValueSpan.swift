import Foundation

/// The range of values that a typed number or date stands for. `5` stands only for itself, but
/// `2024-03-01` stands for every moment of that day.
struct ValueSpan {
  private static let days: [(name: String, fromToday: Int)] = [
    ("today", 0), ("yesterday", -1), ("tomorrow", 1),
  ]
  private static let units: [Character: Calendar.Component] = [
    "h": .hour, "d": .day, "w": .weekOfYear, "m": .month, "y": .year,
  ]

  let start: SearchFilter.Bound
  let end: SearchFilter.Bound
  /// Whether it is a relative time such as `7d`. Without a comparison, that means "since 7 days
  /// ago".
  private(set) var isTimeAgo: Bool = false

  /// Reads a number, which may have commas between its thousands and a currency sign.
  init?(number text: String) {
    guard let value = FieldValue.text(text.asNumber).spelledValue, value.number != nil else {
      return nil
    }
    start = SearchFilter.Bound(value: value, isIncluded: true)
    end = start
  }

  /// Reads a named day (`today`), a relative time (`7d`), or an ISO 8601 year, month, day or time
  /// (`2024`, `2024-03`, `2024-03-01`, `2024-03-01T09:30`).
  init?(date text: String, on clock: WallClock) {
    let (calendar, word) = (clock.calendar, text.lowercased())
    if let day = Self.days.first(where: { $0.name == word }) {
      self.init(.day, at: calendar.date(byAdding: .day, value: day.fromToday, to: clock.now), clock)
    } else if let unit = word.last.flatMap({ Self.units[$0] }), let count = UInt16(word.dropLast())
    {
      self.init(nil, at: calendar.date(byAdding: unit, value: -Int(count), to: clock.now), clock)
      isTimeAgo = true
    } else {
      self.init(iso8601: text.withLeadingZeros, on: clock)
    }
  }

  /// Reads a date that is still being typed: `yest` as yesterday, and `2024-0` as 2024.
  init?(startOfDate text: String, on clock: WallClock) {
    let day = Self.days.first { $0.name.hasPrefix(text.lowercased()) }?.name
    let period = text.wholeMatch(of: /(\d{4}(?:-\d\d?)?)-0?/).map { String($0.1) }
    guard let text = day ?? period else { return nil }
    self.init(date: text, on: clock)
  }

  /// Reads the text in the clock's time zone, unless it is a time with a `Z` or an offset of its
  /// own.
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

  /// Creates the span of the day, month or year that contains `date`. Without a unit, the span is
  /// that one moment.
  private init?(_ unit: Calendar.Component?, at date: Date?, _ clock: WallClock) {
    func bound(_ date: Date, isIncluded: Bool) -> SearchFilter.Bound {
      // Summer time can begin at midnight, so that a day starts at 01:00. With the offset from
      // before the change, which is the smaller one, that moment still reads as midnight.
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

  /// The text as Swift spells a number: `$1,200` becomes `1200`, and `19,99€` becomes `19.99`.
  var asNumber: String {
    String(withoutThousandsCommas.filter { !$0.isCurrencySymbol }.map { $0 == "," ? "." : $0 })
  }

  /// A date with two digits for its month and for its day: `2024-3-1` becomes `2024-03-01`.
  fileprivate var withLeadingZeros: String {
    split(separator: "-", omittingEmptySubsequences: false)
      .map { $0.count == 1 ? "0" + $0 : $0 }.joined(separator: "-")
  }
}

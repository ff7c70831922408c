import Foundation
import Inkling
import InklingText

/// What a run changes about its corpus and its machine. Each choice has an index of its own.
struct Conditions: Sendable {
  /// How many times each record is indexed.
  var copies: Int = 1
  /// Whether to keep to the limits of a phone.
  var isPhone: Bool = false

  /// Whether each record gets a made-up date and location, and has its body in HTML.
  var isApp: Bool = false

  /// What tells these conditions from the usual ones, in the names of files and reports.
  var labels: [String] {
    (copies > 1 ? ["x\(copies)"] : []) + (isPhone ? ["phone"] : [])
      + (isApp ? ["app"] : [])
  }

  /// The flags that ask for these conditions.
  var arguments: [String] {
    [Options.Flag.copies.rawValue, String(copies)] + (isPhone ? [Options.Flag.phone.rawValue] : [])
      + (isApp ? [Options.Flag.app.rawValue] : [])
  }

  var options: SearchIndexOptions {
    var options = SearchIndexOptions(locale: Locale(identifier: "en"))
    guard isPhone else { return options }
    // The SQLite of iOS maps no more than 20 MB, and an app there has no ICU to call.
    options.tuning.mappedBytes = 20 << 20
    options.tuning.pageCacheBytes = 2 << 20
    options.unicode = FoundationBackend()
    return options
  }
}

import Foundation

extension Int {
  /// The number with commas between its thousands. It ignores the locale, since the text around it
  /// is always English.
  package var grouped: String {
    self < 1_000 ? String(self) : (self / 1_000).grouped + String(format: ",%03d", self % 1_000)
  }
}

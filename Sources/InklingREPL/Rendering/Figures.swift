import Foundation

extension Int {
  /// The number with commas between its thousands, like the rest of the screen's English.
  var grouped: String { formatted(.number.locale(Locale(identifier: "en_US"))) }
}

extension Duration {
  /// The duration in milliseconds, to a precision that suits its size.
  var inMilliseconds: String {
    let count = self / .milliseconds(1)
    return String(format: count < 10 ? "%.2f ms" : "%.0f ms", count)
  }
}

import Foundation
import InklingTerminal

extension Int {
  /// The number in short form, such as 235K, if it is 10,000 or more.
  var abbreviated: String {
    self < 10_000
      ? grouped : formatted(.number.notation(.compactName).locale(Locale(identifier: "en_US")))
  }
}

extension Duration {
  /// The duration in milliseconds, to a precision that suits its size.
  var inMilliseconds: String {
    let count = self / .milliseconds(1)
    return String(format: count < 10 ? "%.2f ms" : "%.0f ms", count)
  }
}

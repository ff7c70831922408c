import Foundation
import Inkling

extension Int {
  /// The number with commas between its thousands, in any locale, like the English around it.
  var grouped: String {
    self < 1_000 ? String(self) : (self / 1_000).grouped + String(format: ",%03d", self % 1_000)
  }

  /// The number and what it counts, such as "1 record" or "1,500 records".
  func counting(_ noun: String, plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}

extension Duration {
  /// The duration in milliseconds, to the microsecond.
  var milliseconds: Double { (self / .microseconds(1)).rounded() / 1_000 }
}

extension String {
  /// A sentence to append that offers the name which this one is a mistyping of, if there is one.
  func hint(among names: [String]) -> String {
    let completions = names.filter { count > 2 && $0.hasPrefix(self) }
    let meant = nearMiss(among: names) ?? (completions.count == 1 ? completions.first : nil)
    return meant.map { " Did you mean '\($0)'?" } ?? ""
  }

  /// The text as one word for a shell, so that a printed option can be pasted back.
  var shellWord: String {
    let isPlain = !isEmpty && allSatisfy { $0.isLetter || $0.isNumber || "_-.,/".contains($0) }
    return isPlain ? self : "'\(replacingOccurrences(of: "'", with: #"'\''"#))'"
  }
}

import Foundation
import Inkling
import InklingTerminal

extension Int {
  /// A number of bytes, such as "1.5 MB".
  var megabytes: String { String(format: "%.1f MB", Double(self) / 1e6) }

  /// The number and what it counts, such as "1 record" or "1,500 records".
  func counting(_ noun: String, plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}

extension Duration {
  /// The duration in milliseconds, to the microsecond.
  var milliseconds: Double { (self / .microseconds(1)).rounded() / 1_000 }
}

extension [String] {
  /// The words as "a, b or c".
  var alternatives: String {
    ([dropLast().joined(separator: ", ")] + suffix(1)).filter { !$0.isEmpty }
      .joined(separator: " or ")
  }
}

extension String {
  /// " Did you mean '…'?" if this string looks like a typo or the start of one of `names`, and
  /// otherwise an empty string.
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

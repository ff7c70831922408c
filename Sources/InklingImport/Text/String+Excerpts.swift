import Foundation

extension StringProtocol {
  /// The start of the text in quotes, short enough for a message.
  package var quoted: String {
    let shown = String(String.UnicodeScalarView(unicodeScalars.prefix(60)))
    return "'\(shown)\(shown.utf8.count < utf8.count ? "…" : "")'"
  }

  /// The text without the white space around it.
  var trimmed: String { trimmingCharacters(in: .whitespacesAndNewlines) }
}

extension String {
  /// The start of the text in quotes, short enough for a message.
  var quoted: String {
    let shown = String(unicodeScalars.prefix(60))
    return "'\(shown)\(shown.utf8.count < utf8.count ? "…" : "")'"
  }
}

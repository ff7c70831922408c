/// Tokens made from the text, and the text that is left.
struct TokenConversion: Sendable {
  var text: String
  var tokens: [SearchToken] = []
  /// Whether the first new token includes the field's last token, as `a OR b` includes `a`, and so
  /// replaces it.
  var replacesLastToken: Bool = false
  /// The finished `#labels` that match no token.
  var unknownLabels: Set<String> = []
}

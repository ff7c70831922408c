/// Tokens made from the text, and the text that is left.
struct TokenConversion: Sendable {
  var text: String
  var tokens: [SearchToken] = []
  /// Whether the first of them takes in the field's last token.
  var replacesLastToken: Bool = false
  /// The finished `#labels` that are no token's.
  var unknownLabels: Set<String> = []
}

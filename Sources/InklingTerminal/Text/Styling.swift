/// How much of a ``Style`` reaches the reader.
package enum Styling: Hashable, Sendable {
  /// No escape sequences at all, for pipes and files.
  case plain

  /// Bold, underline and the like, but no colour.
  case monochrome

  case color

  /// Follows the conventions of `TERM=dumb` and `NO_COLOR`.
  package init(isTerminal: Bool, environment: [String: String]) {
    if !isTerminal || environment["TERM"] == "dumb" {
      self = .plain
    } else {
      self = environment["NO_COLOR", default: ""].isEmpty ? .color : .monochrome
    }
  }
}

/// How text looks: any attributes, and at most one colour.
package struct Style: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  package static let bold: Style = Style(rawValue: 1 << 0)
  package static let dim: Style = Style(rawValue: 1 << 1)
  package static let underline: Style = Style(rawValue: 1 << 2)
  package static let inverse: Style = Style(rawValue: 1 << 3)
  package static let red: Style = Style(rawValue: 1 << 4)
  package static let green: Style = Style(rawValue: 1 << 5)
  package static let yellow: Style = Style(rawValue: 1 << 6)
  package static let cyan: Style = Style(rawValue: 1 << 7)

  /// The part of a text that a search matched. It stands out without colour too.
  package static let match: Style = [.bold, .underline, .yellow]

  private static let colors: Style = [.red, .green, .yellow, .cyan]
  private static let codes: [(style: Style, code: String)] = [
    (.bold, "1"), (.dim, "2"), (.underline, "4"), (.inverse, "7"),
    (.red, "31"), (.green, "32"), (.yellow, "33"), (.cyan, "36"),
  ]

  /// `text` between the escape sequences that turn on and off as much of the style as is allowed.
  func apply(to text: String, styling: Styling) -> String {
    let shown: Style =
      switch styling {
      case .plain: []
      case .monochrome: subtracting(Self.colors)
      case .color: self
      }
    guard !shown.isEmpty else { return text }
    let codes = Self.codes.filter { shown.contains($0.style) }.map(\.code)
    return "\u{1B}[\(codes.joined(separator: ";"))m\(text)\u{1B}[m"
  }
}

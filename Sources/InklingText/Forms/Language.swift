/// A language whose words Inkling knows something about.
package enum Language: String, CaseIterable, Sendable {
  case arabic = "ar"
  case danish = "da"
  case dutch = "nl"
  case english = "en"
  case finnish = "fi"
  case french = "fr"
  case german = "de"
  case hebrew = "he"
  case icelandic = "is"
  case italian = "it"
  case norwegian = "no"
  case polish = "pl"
  case portuguese = "pt"
  case russian = "ru"
  case spanish = "es"
  case swedish = "sv"
  case turkish = "tr"

  /// Those that a word's script is enough to suggest.
  package static let impliedByScripts: [Language] = [.arabic, .hebrew, .russian]

  /// The language of a locale identifier such as `en` or `pt_BR`.
  package init?(locale: String) {
    switch locale.prefix(while: \.isLetter).lowercased() {
    case "nb", "nn": self = .norwegian
    case "gsw": self = .german
    case let code: self.init(rawValue: code)
    }
  }

  /// Whether it writes a compound as one word.
  package var joinsCompounds: Bool {
    switch self {
    case .danish, .dutch, .finnish, .german, .icelandic, .norwegian, .swedish: true
    default: false
    }
  }

  /// Whether a word begins with a letter of the language's script, by its first byte in UTF-8.
  func writes(_ key: Key) -> Bool {
    switch key.first ?? 0 {
    case ..<0xCC: self != .russian && self != .hebrew && self != .arabic
    case 0xD0, 0xD1: self == .russian
    case 0xD7: self == .hebrew
    case 0xD8...0xDB: self == .arabic
    default: false
    }
  }
}

/// The words that `&` stands for.
enum Conjunction {
  static let english: Key = Key("and".utf8)

  /// English `and`, which is typed everywhere, and a language's own word.
  static func keys(in language: String) -> [Key] {
    word(in: language).map { [english, Key($0.utf8)] } ?? [english]
  }

  private static func word(in language: String) -> String? {
    switch language {
    case "de", "gsw": "und"
    case "fr": "et"
    case "es": "y"
    case "it", "pt": "e"
    case "nl": "en"
    case "sv": "och"
    case "da", "nb", "nn", "no": "og"
    case "fi": "ja"
    case "pl", "hr", "sr": "i"
    case "tr": "ve"
    case "ru", "bg": "и"
    default: nil
    }
  }
}

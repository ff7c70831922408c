/// The words that `&` stands for.
enum Conjunction {
  /// English `and`, which is typed everywhere, and a language's own word.
  static func keys(in language: String) -> [Key] {
    let and = Key("and".utf8)
    return word(in: language).map { [and, Key($0.utf8)] } ?? [and]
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

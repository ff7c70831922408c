import Foundation
import InklingText

extension Language {
  private static let preferred: [Language] = Locale.preferredLanguages.compactMap(
    Language.init(locale:))

  /// The languages that the app has `named`. If that is `nil`, they are the language of `locale`,
  /// the user's preferred languages, English, and those that a word's script implies.
  static func chosen(_ named: [Locale.Language]?, locale: String) -> [Language] {
    if let named {
      return named.compactMap { Language(locale: $0.minimalIdentifier) }.uniqued()
    }
    let own = Language(locale: locale).map { [$0] } ?? []
    return (own + preferred + [.english] + impliedByScripts).uniqued()
  }
}

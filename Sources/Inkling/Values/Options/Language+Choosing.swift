import Foundation
import InklingText

extension Language {
  private static let preferred: [Language] = Locale.preferredLanguages.compactMap(
    Language.init(locale:))

  /// The languages that an app has named, or else those that an index in some locale has by default.
  static func chosen(_ named: [Locale.Language]?, locale: String) -> [Language] {
    if let named {
      return named.compactMap { Language(locale: $0.minimalIdentifier) }.uniqued()
    }
    let own = Language(locale: locale).map { [$0] } ?? []
    return (own + preferred + [.english] + impliedByScripts).uniqued()
  }
}

/// The rules by which an index folds text: a language and a source of Unicode data.
package struct TextRules: Sendable {
  /// Raised whenever a text would be analysed differently, which rebuilds existing indexes.
  private static let version: Int = 4

  package let locale: String
  package let unicode: any UnicodeBackend
  /// The locale's language code, in small letters.
  let language: String
  let tailoring: Tailoring

  package init(locale: String, unicode: any UnicodeBackend = platformUnicode) {
    self.locale = locale
    self.unicode = unicode
    self.language = locale.prefix(while: \.isLetter).lowercased()
    self.tailoring = Tailoring(language: language)
  }

  /// Differs between any two sets of rules that might analyse or order a text differently.
  package var identity: String {
    "\(Self.version), \(tailoring.rawValue), \(unicode.identity) with \(Unicode.libraryVersion)"
  }

  /// An identity without its Unicode data, which matter only for the characters that they change.
  package static func analyzer(in identity: String) -> Substring {
    identity[..<(identity.lastIndex(of: ",") ?? identity.endIndex)]
  }

  /// The identity of the same language and Unicode data under today's analyser.
  package static func identity(updating identity: String) -> String {
    "\(version)\(identity.drop { $0 != "," })"
  }
}

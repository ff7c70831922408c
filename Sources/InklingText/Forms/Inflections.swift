/// The forms that words take in one language, such as dish, dishes and dished.
///
/// Stems are never indexed. A word's forms are looked up in the vocabulary when it is searched for.
package struct Inflections: Sendable {
  /// Shorter keys are mostly abbreviations, or words that are still being typed.
  private static let fewestLetters: Int = 3

  private let stemmer: any Stemmer

  /// The rules for a locale identifier such as `en` or `pt_BR`, if there are any for its language.
  package init?(locale: String) {
    switch locale.prefix(while: \.isLetter).lowercased() {
    case "de": stemmer = GermanStemmer()
    case "en": stemmer = EnglishStemmer()
    case "es": stemmer = TableStemmer.spanish
    case "fr": stemmer = TableStemmer.french
    case "it": stemmer = TableStemmer.italian
    case "nl": stemmer = TableStemmer.dutch
    case "pt": stemmer = TableStemmer.portuguese
    case "ru": stemmer = TableStemmer.russian
    case "sv": stemmer = TableStemmer.swedish
    default: return nil
    }
  }

  /// What all forms of a word have in common, which need not be a word. A key with a digit or with
  /// fewer than three letters is its own stem.
  package func stem(of key: Key) -> Key {
    var word = key
    if Self.inflects(key) { stemmer.reduce(&word) }
    return word
  }

  /// Whether a word loses an ending that makes new words, such as -ation, and not just one that
  /// inflects them. A misspelled word then often has the stem of some other word by chance.
  package func isDerived(_ key: Key) -> Bool {
    stemmer is EnglishStemmer && stem(of: key).count + 2 <= key.count
      && !["s", "ed", "ing"].contains { key.ends(with: Key($0.utf8)) }
  }

  /// The other words of a vocabulary that have the stem of `key` or are its irregular plural or
  /// singular, in ascending order.
  ///
  /// - Parameters:
  ///   - key: A word, which need not be in the vocabulary. One with a digit or with fewer than
  ///     three letters has no forms.
  ///   - words: The vocabulary. It is never asked for the presence of a key twice.
  /// - Returns: The forms, without `key`.
  /// - Throws: Only what `words` throws.
  /// - Complexity: A few dozen look-ups, whatever the size of the vocabulary.
  package func forms(of key: Key, in words: any WordList) throws -> [Key] {
    guard Self.inflects(key) else { return [] }
    let stem = stem(of: key)
    var search = FormSearch(steps: stemmer.steps, in: words)
    try search.collectWords(from: stem)
    for root in stemmer.otherRoots(of: stem) { try search.collectWords(ifAnyFrom: root) }
    let irregular = stemmer.irregularForm(of: key)
    if let irregular { try search.collect(irregular) }
    guard search.words.contains(where: { $0 != key }) else { return [] }
    return search.words.filter { $0 != key && ($0 == irregular || self.stem(of: $0) == stem) }
      .sorted()
  }

  private static func inflects(_ key: Key) -> Bool {
    key.letterCount >= fewestLetters
      && !key.contains { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
  }
}

/// The forms that words take in one language, such as dish, dishes and dished.
///
/// Stems are never indexed. A word's forms are looked up in the vocabulary when it is searched for.
package struct Inflections: Sendable {
  /// Shorter keys are mostly abbreviations, or words that are still being typed.
  private static let fewestLetters: Int = 3

  private let stemmer: any Stemmer

  /// The rules for a language, if there are any.
  package init?(_ language: Language) {
    switch language {
    case .dutch: stemmer = TableStemmer.dutch
    case .english: stemmer = EnglishStemmer()
    case .french: stemmer = TableStemmer.french
    case .german: stemmer = GermanStemmer()
    case .italian: stemmer = TableStemmer.italian
    case .polish: stemmer = TableStemmer.polish
    case .portuguese: stemmer = TableStemmer.portuguese
    case .russian: stemmer = TableStemmer.russian
    case .spanish: stemmer = TableStemmer.spanish
    case .swedish: stemmer = TableStemmer.swedish
    case .turkish: stemmer = TableStemmer.turkish
    case .arabic, .danish, .finnish, .hebrew, .icelandic, .norwegian: return nil
    }
  }

  /// What all forms of a word have in common, which need not be a word. A key with a digit or with
  /// fewer than three letters is its own stem.
  package func stem(of key: Key) -> Key {
    var word = key
    if Self.inflects(key) { stemmer.reduce(&word) }
    return word
  }

  /// What a word might be without an ending that inflects it.
  func bases(of key: Key) -> [Key] { Self.inflects(key) ? stemmer.bases(of: key) : [] }

  /// Whether two forms of a word differ by an ending that makes new words, such as -ation. A
  /// misspelled word often has such a form by chance.
  func isDerived(_ form: Key, from key: Key) -> Bool { stemmer.isDerived(form, from: key) }

  /// The other words of a vocabulary that have the stem of `key` or are its irregular plural or
  /// singular, in ascending order.
  ///
  /// - Parameters:
  ///   - key: A word, which need not be in the vocabulary. One with a digit or with fewer than
  ///     three letters has no forms.
  ///   - words: The vocabulary. It is never asked for the presence of a key twice.
  ///   - skipsLonger: Whether to leave out the forms that begin with `key`, which saves most look-ups.
  /// - Returns: The forms, without `key`.
  /// - Throws: Only what `words` throws.
  /// - Complexity: A few dozen look-ups, whatever the size of the vocabulary.
  package func forms(of key: Key, in words: any WordList, skipsLonger: Bool = false) throws -> [Key]
  {
    guard Self.inflects(key) else { return [] }
    let stem = stem(of: key)
    var search = FormSearch(steps: stemmer.steps, in: words, skipping: skipsLonger ? key : nil)
    try search.collectWords(from: stem)
    for root in stemmer.otherRoots(of: stem) { try search.collectWords(ifAnyFrom: root) }
    let irregular = stemmer.irregularForm(of: key)
    if let irregular { try search.collect(irregular) }
    let isWanted = { (word: Key) in skipsLonger ? !word.starts(with: key) : word != key }
    guard search.words.contains(where: isWanted) else { return [] }
    return search.words.filter { isWanted($0) && ($0 == irregular || self.stem(of: $0) == stem) }
      .sorted()
  }

  private static func inflects(_ key: Key) -> Bool {
    key.letterCount >= fewestLetters && !key.contains(where: \.isDigit)
  }
}

/// What is known about the words of some languages together. Each applies to its own script.
package final class Languages: Sendable {
  /// Another form of a word.
  package struct Form: Equatable, Sendable {
    package let key: Key
    /// Whether it differs by an ending that makes new words, such as -ation.
    package let isDerived: Bool
  }

  package let all: [Language]
  package let equivalents: Equivalents
  /// Whether any of them writes a compound as one word.
  package let joinsCompounds: Bool

  private let inflections: [(language: Language, rules: Inflections)]
  private let prefixes: [(language: Language, rules: AttachedPrefixes)]
  private let smallWords: Set<Key>

  package init(_ languages: [Language]) {
    all = languages
    equivalents = Equivalents(in: all)
    joinsCompounds = all.contains(where: \.joinsCompounds)
    inflections = all.compactMap { language in Inflections(language).map { (language, $0) } }
    prefixes = all.compactMap { language in AttachedPrefixes(language).map { (language, $0) } }
    smallWords = Set(all.flatMap(\.smallWords))
  }

  /// Whether a word is an article, a preposition or a conjunction that says little.
  package func isSmallWord(_ key: Key) -> Bool { smallWords.contains(key) }

  /// The other words of a vocabulary that are forms of a word in any of the languages. With
  /// `skipsLonger`, it may leave out those that begin with the word.
  package func forms(of key: Key, in words: any WordList, skipsLonger: Bool) throws -> [Form] {
    var forms: [Form] = []
    for (language, rules) in inflections where language.writes(key) {
      for form in try rules.forms(of: key, in: words, skipsLonger: skipsLonger) {
        let wasInflected = forms.contains { $0.key == form && !$0.isDerived }
        forms.removeAll { $0.key == form }
        forms.append(Form(key: form, isDerived: !wasInflected && rules.isDerived(form, from: key)))
      }
    }
    for (language, rules) in prefixes where language.writes(key) {
      forms += try rules.forms(of: key, in: words).map { Form(key: $0, isDerived: false) }
    }
    return forms
  }

  /// What a word might be without an ending that inflects it.
  package func bases(of key: Key) -> [Key] {
    inflections.flatMap { $0.language.writes(key) ? $0.rules.bases(of: key) : [] }.uniqued()
  }
}

import Testing

@testable import InklingText

struct FormsTests {
  private static let stemmers: [String: any Stemmer] = [
    "de": GermanStemmer(), "en": EnglishStemmer(), "es": TableStemmer.spanish,
    "fr": TableStemmer.french, "it": TableStemmer.italian, "nl": TableStemmer.dutch,
    "pt": TableStemmer.portuguese, "ru": TableStemmer.russian, "sv": TableStemmer.swedish,
  ]

  private let english: Inflections

  init() throws { english = try #require(Inflections(.english)) }

  @Test(arguments: stemmers.keys.sorted())
  func findsExactlyTheWordsWithTheSameStem(locale: String) throws {
    let inflections = try #require(Language(locale: locale).flatMap(Inflections.init))
    var random = SeededGenerator(seed: 1)
    let words = try madeUpWords(locale: locale, using: &random)
    let vocabulary = Vocabulary(words)
    let byStem = Dictionary(grouping: words, by: inflections.stem)
    var formCount = 0
    for key in words.shuffled(using: &random).filter({ $0.letterCount >= 3 }).prefix(150) {
      let expected = byStem[inflections.stem(of: key), default: []].filter { $0 != key }
      #expect(try inflections.forms(of: key, in: vocabulary) == expected, "\(key.text)")
      formCount += expected.count

      // With no other word to keep a branch alive, a branch that is left too soon shows.
      guard let lone = expected.randomElement(using: &random) else { continue }
      let forms = try inflections.forms(of: key, in: Vocabulary([lone]))
      #expect(forms == [lone], "\(key.text) and \(lone.text)")
    }
    #expect(formCount > 100)
  }

  @Test(arguments: [
    ("shelf", "shelves"), ("child", "children"), ("mouse", "mice"), ("bus", "buses"),
  ])
  func irregularPluralsAreFoundBothWays(singular: String, plural: String) throws {
    let (one, many) = (Key(singular.utf8), Key(plural.utf8))
    #expect(try english.forms(of: one, in: Vocabulary([many])) == [many])
    #expect(try english.forms(of: many, in: Vocabulary([one])) == [one])
    #expect(try english.forms(of: many, in: Vocabulary([many])) == [])
  }

  @Test(arguments: [("go", "going"), ("mp3", "mp3s"), ("4ever", "4evers"), ("", "s")])
  func shortKeysAndKeysWithDigitsHaveNoForms(key: String, other: String) throws {
    let vocabulary = Vocabulary([Key(key.utf8), Key(other.utf8)])
    #expect(try english.forms(of: Key(key.utf8), in: vocabulary) == [])
    #expect(english.stem(of: Key(key.utf8)).text == key)
  }

  @Test(arguments: [
    ("en", "connect connected connecting connection connections connective connects"),
    ("ru", "книга книгами книги книгу"),
  ])
  func asksFewQuestionsOfWholeLettersAndNoneTwice(locale: String, family: String) throws {
    let inflections = try #require(Language(locale: locale).flatMap(Inflections.init))
    let words = family.split(separator: " ").map { Key($0.utf8) }
    var questions: [Key] = []
    let forms = try inflections.forms(
      of: words[0], in: Watched(words: Vocabulary(words)) { questions.append($0) })
    #expect(forms == Array(words.dropFirst()))
    #expect(questions.count <= 75)
    #expect(Set(questions).count == questions.count)
    #expect(questions.allSatisfy { Key($0.text.utf8) == $0 })
  }

  @Test func passesOnTheVocabularysError() {
    #expect(throws: CancellationError.self) {
      try english.forms(
        of: Key("dishes".utf8),
        in: Watched(words: Vocabulary([])) { _ in throw CancellationError() })
    }
  }

  /// Random roots with chains of the language's endings, in ascending order.
  private func madeUpWords(locale: String, using random: inout SeededGenerator) throws -> [Key] {
    let steps = try #require(Self.stemmers[locale]).steps
    let letters = Array(locale == "ru" ? "аеиклмст" : "aaeeiouyblnst")
    var words: Set<Key> = []
    for _ in 0..<40 {
      let length = Int.random(in: 1...6, using: &random)
      let root = String((0..<length).compactMap { _ in letters.randomElement(using: &random) })
      for _ in 0..<30 {
        var word = Key(root.utf8)
        for step in steps.reversed() where Int.random(in: 0..<steps.count, using: &random) < 2 {
          let rewrites = (0...UInt8.max).flatMap { step.candidates(for: [$0]) }
          word = rewrites.compactMap { $0.source(of: word) }.randomElement(using: &random) ?? word
          if Int.random(in: 0..<8, using: &random) == 0 {
            word += rewrites.randomElement(using: &random)?.ending ?? []
          }
        }
        words.insert(word)
      }
    }
    return words.sorted()
  }
}

/// A vocabulary that tells of each key whose presence it is asked.
private struct Watched: WordList {
  let words: Vocabulary
  let onQuestion: (Key) throws -> Void

  func presence(of key: Key) throws -> Presence {
    try onQuestion(key)
    return words.presence(of: key)
  }

  func nextBytes(after prefix: Key) -> NextBytes { words.nextBytes(after: prefix) }
}

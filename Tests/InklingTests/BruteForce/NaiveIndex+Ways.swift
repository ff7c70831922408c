import InklingText

/// The rules for what satisfies a word, applied to the whole vocabulary.
extension NaiveIndex {
  /// A whole word that a typed one may stand for.
  struct Spelling {
    let word: String
    let closeness: Closeness
    var guess: Guess?
  }

  /// A word or phrase of a query.
  struct Want {
    /// Its parts, run together.
    let key: String
    let isOpen: Bool
    let hasParts: Bool
    let isQuoted: Bool
    var ways: [Way]
    var spellings: [Spelling]
    var isShortened: Bool = false
    /// The closeness of a record that lacks it, if one may.
    var omission: Closeness?

    func mayBeOmitted(upTo limit: Closeness) -> Bool { omission.map { $0 <= limit } == true }
  }

  static let everyField: Set<Int> = Set(Item.textFields.indices)

  func wants(of request: Request) async throws -> [Want] {
    var wants = request.clauses.indices.map { wantWithoutGuesses($0, of: request) }
    addSynonyms(to: &wants, of: request)
    try await engine.addGuesses(to: &wants, of: request, in: self)
    for index in wants.indices {
      wants[index].ways.removeAll { $0.steps.contains(where: \.isEmpty) }
    }
    return wants
  }

  /// The parts in a row, or each word's parts run together.
  func exactWays(_ clause: Request.Clause, isOpen: Bool) -> [Way] {
    [PlainText.parts(of: clause.text), clause.words].map { keys in
      let steps = keys.indices.map {
        words(PlainText(keys[$0]).joined, isOpen: isOpen && $0 == keys.count - 1)
      }
      return Way(steps: steps, closeness: .asTyped, fields: Self.everyField)
    }
  }

  private func wantWithoutGuesses(_ index: Int, of request: Request) -> Want {
    let (clause, isLast) = (request.clauses[index], index == request.clauses.count - 1)
    let (key, isOpen) = (PlainText(clause.text).joined, request.isUnfinished && isLast)
    var want = Want(
      key: key, isOpen: isOpen, hasParts: PlainText.parts(of: clause.text).count > 1,
      isQuoted: clause.isQuoted, ways: exactWays(clause, isOpen: isOpen),
      spellings: [Spelling(word: key, closeness: .asTyped)])
    guard !clause.isQuoted else { return want }
    want.isShortened =
      request.allows(.unfinishedWords) && !isOpen && !(isLast && vocabulary.contains(key))
    if want.isShortened {
      want.ways.append(
        Way(steps: [words(key, isOpen: true)], closeness: .shortened, fields: Self.everyField))
    }
    // The forms of a word that no record has are guesses.
    guard request.allows(.inflections), !words(key, isOpen: isOpen).isEmpty else { return want }
    for form in forms(of: key) where !(isOpen && form.hasPrefix(key)) || request.order == .relevance
    {
      want.ways.append(Way(steps: [[form]], closeness: .inflected, fields: Self.everyField))
      want.spellings.append(Spelling(word: form, closeness: .inflected))
    }
    return want
  }

  /// The stemmer is the engine's, and has tests of its own. The syllables make one irregular plural.
  private func forms(of key: String) -> [String] {
    let stem = { (word: String) in Inflections(.english)?.stem(of: Key(word.utf8)) }
    guard key.count >= 3 else { return [] }
    return vocabulary.filter {
      $0 != key && $0.first == key.first
        && (stem($0) == stem(key) || [key, $0].sorted() == ["man", "men"])
    }.sorted()
  }

  private func addSynonyms(to wants: inout [Want], of request: Request) {
    let runs = wants.indices.flatMap { first in (first..<wants.count).map { first...$0 } }
    for (source, targets) in request.synonyms {
      let key = PlainText(source).joined
      for run in runs
      where wants[run].map(\.key).joined() == key && !wants[run].contains(where: \.isQuoted) {
        for target in targets where PlainText(target).joined != key {
          let phrase = Request.Clause(words: target.split(separator: " ").map(String.init))
          for index in run {
            wants[index].ways += exactWays(phrase, isOpen: false).map {
              Way(
                steps: $0.steps, closeness: .synonym, fields: $0.fields,
                continuesPrevious: index > run.lowerBound)
            }
          }
        }
      }
    }
  }
}

import InklingText

/// The rules for what satisfies a word, applied to the whole vocabulary.
extension NaiveIndex {
  /// A word or phrase of a query.
  struct Want {
    /// Its parts, run together.
    let key: String
    let isOpen: Bool
    let hasParts: Bool
    let isQuoted: Bool
    var ways: [Way]
    /// The whole words that it may stand for.
    var spellings: [(word: String, cost: Cost)]
    var isShortened: Bool = false
    var wasRescued: Bool = false
  }

  static let everyField: Set<Int> = Set(Item.textFields.indices)

  func wants(of request: Request) -> [Want] {
    var wants = request.clauses.indices.map { uncorrectedWant($0, of: request) }
    addSynonyms(to: &wants, of: request)
    guard request.allowsTypos else { return wants }
    let found = entries.count { entry in
      wants.allSatisfy { $0.ways.contains { $0.isIn(entry, fields: request.fields) } }
    }
    for index in wants.indices where !wants[index].isQuoted {
      forgive(&wants[index])
      if found < 5, request.allows(.firstLetter) { forgiveFirstLetter(&wants[index]) }
    }
    // A stray space is one typo, which the word before it pays for.
    for (index, (first, second)) in zip(wants, wants.dropFirst()).enumerated()
    where !first.isQuoted && !second.isQuoted && (first.key + second.key).count >= 5 {
      let joined = words(first.key + second.key, isOpen: second.isOpen)
      var rest = typo([joined], edits: 0)
      rest.continuesPrevious = true
      wants[index].ways.append(typo([joined], edits: 1))
      wants[index + 1].ways.append(rest)
    }
    return wants
  }

  private func uncorrectedWant(_ index: Int, of request: Request) -> Want {
    let (clause, isLast) = (request.clauses[index], index == request.clauses.count - 1)
    let (key, isOpen) = (PlainText(clause.text).joined, request.isUnfinished && isLast)
    var want = Want(
      key: key, isOpen: isOpen, hasParts: PlainText.parts(of: clause.text).count > 1,
      isQuoted: clause.isQuoted, ways: exactWays(clause, isOpen: isOpen), spellings: [(key, .none)])
    guard !clause.isQuoted else { return want }
    want.ways += insideWays(key)
    want.isShortened =
      request.allows(.unfinishedWords) && !isOpen && !(isLast && vocabulary.contains(key))
    if want.isShortened {
      want.ways.append(
        Way(steps: [words(key, isOpen: true)], cost: .shortened, fields: Self.everyField))
    }
    let forms = request.allows(.inflections) ? forms(of: key) : []
    if request.allowsTypos, isMisspelling(key, withForms: forms) {
      want.ways.append(typo([Set(forms)], edits: 1))
      return want
    }
    for form in forms {
      want.ways.append(Way(steps: [[form]], cost: .inflected, fields: Self.everyField))
      want.spellings.append((form, .inflected))
    }
    return want
  }

  private func isMisspelling(_ key: String, withForms forms: [String]) -> Bool {
    !forms.isEmpty && key.count >= 5 && words(key, isOpen: true).isEmpty
      && Inflections(locale: "en")?.isDerived(Key(key.utf8)) == true
      && vocabulary.subtracting(forms).contains {
        $0.first == key.first && editDistances(from: key, toPrefixesOf: $0)[$0.count] == 1
      }
  }

  /// The stemmer is the engine's, and has tests of its own. The syllables make one irregular plural.
  private func forms(of key: String) -> [String] {
    let stem = { (word: String) in Inflections(locale: "en")?.stem(of: Key(word.utf8)) }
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
                steps: $0.steps, cost: .synonym, fields: $0.fields,
                continuesPrevious: index > run.lowerBound)
            }
            if run.count == 1 {
              wants[index].spellings.append((PlainText(target).joined, .synonym))
            }
          }
        }
      }
    }
  }

  /// The parts in a row, or each word's parts run together.
  func exactWays(_ clause: Request.Clause, isOpen: Bool) -> [Way] {
    [PlainText.parts(of: clause.text), clause.words].map { keys in
      let steps = keys.indices.map {
        words(PlainText(keys[$0]).joined, isOpen: isOpen && $0 == keys.count - 1)
      }
      return Way(steps: steps, cost: .none, fields: Self.everyField)
    }
  }

  private func insideWays(_ key: String) -> [Way] {
    guard key.count >= 3 else { return [] }
    let holders = vocabulary.filter { $0.contains(key) }
    return [
      Way(steps: [words(key, isOpen: true)], cost: .inside, fields: Item.fieldsMatchingInside),
      Way(steps: [holders], cost: .inside, fields: Item.fieldsMatchingInside, startsWord: false),
    ]
  }

  private func forgive(_ want: inout Want) {
    let (key, isOpen, isCompound) = (want.key, want.isOpen, want.hasParts)
    guard key.count >= 4 else { return }
    var budget = key.count >= 9 ? 2 : key.count >= 5 ? 1 : 0
    let distances = vocabulary.filter { $0.first == key.first }.map { word in
      let all = editDistances(from: key, toPrefixesOf: word)
      return (word: word, whole: all[word.count], typed: all.suffix(isOpen ? .max : 1).min() ?? 0)
    }
    let splits = isCompound ? [] : splits(of: key, isOpen: isOpen)
    if budget > 0 { want.ways += splits }

    want.wasRescued =
      !isCompound && !distances.contains { $0.typed <= budget }
      && !entries.contains { entry in want.ways.contains { $0.isIn(entry, fields: Self.everyField) }
      }
    if want.wasRescued {
      budget += 1
      want.ways += splits
    }
    for edits in stride(from: 1, through: budget, by: 1) {
      want.ways.append(
        typo([Set(distances.filter { $0.typed <= edits }.map(\.word))], edits: edits))
    }
    for near in distances where near.whole > 0 && near.whole <= budget {
      want.spellings.append((near.word, .edits(near.whole)))
    }
  }

  private func forgiveFirstLetter(_ want: inout Want) {
    let isKnown = !words(want.key, isOpen: want.isOpen).isEmpty
    guard want.key.count >= (isKnown ? 5 : 4) else { return }
    for variant in otherBeginnings(of: want.key) where variant != want.key {
      want.ways.append(typo([words(variant, isOpen: want.isOpen)], edits: 1))
      if vocabulary.contains(variant) { want.spellings.append((variant, .edits(1))) }
    }
  }

  /// A missing space. A word of the index is split only in titles, and not into a single letter.
  private func splits(of key: String, isOpen: Bool) -> [Way] {
    let isKnown = !words(key, isOpen: isOpen).isEmpty
    return ((isKnown ? 2 : 1)...key.count - (isKnown || isOpen ? 2 : 1)).map { cut in
      let (head, tail) = (String(key.prefix(cut)), String(key.dropFirst(cut)))
      return Way(
        steps: [[head], words(tail, isOpen: isOpen)], cost: .edits(1),
        fields: isKnown ? [0] : Item.fieldsAllowingTypos)
    }
  }

  private func otherBeginnings(of key: String) -> [String] {
    let rest = String(key.dropFirst())
    return [rest, String(key.prefix(2).reversed()) + key.dropFirst(2)]
      + "abcdefghijklmnopqrstuvwxyz".flatMap { ["\($0)\(key)", "\($0)\(rest)"] }
  }

  private func words(_ key: String, isOpen: Bool) -> Set<String> {
    isOpen ? vocabulary.filter { $0.hasPrefix(key) } : vocabulary.intersection([key])
  }

  private func typo(_ steps: [Set<String>], edits: Int) -> Way {
    Way(steps: steps, cost: .edits(edits), fields: Item.fieldsAllowingTypos)
  }
}

/// The rules for what satisfies a word, applied to the whole vocabulary.
extension NaiveIndex {
  /// A word or phrase of a query.
  struct Want {
    var ways: [Way]
    /// The whole words that it may stand for, with their edits.
    var spellings: [String: Int]
    var wasRescued: Bool = false
  }

  private static let everyField: Set<Int> = Set(Item.textFields.indices)

  func wants(of request: Request) -> [Want] {
    let clauses = request.clauses
    let isOpen = { request.isUnfinished && $0 == clauses.count - 1 }
    let keys = clauses.map { PlainText($0.text).joined }
    var wants = clauses.indices.map {
      Want(ways: exactWays(clauses[$0], isOpen: isOpen($0)), spellings: [keys[$0]: 0])
    }
    for (index, key) in keys.enumerated() where !clauses[index].isQuoted {
      wants[index].ways += insideWays(key)
      guard request.allowsTypos else { continue }
      let isCompound = clauses[index].text.contains("-")
      forgive(&wants[index], key: key, isOpen: isOpen(index), isCompound: isCompound)
      // A stray space is one typo, which the word before it pays for.
      guard index > 0, !clauses[index - 1].isQuoted, (keys[index - 1] + key).count >= 5 else {
        continue
      }
      let joined = words(keys[index - 1] + key, isOpen: isOpen(index))
      wants[index - 1].ways.append(typo([joined], edits: 1))
      wants[index].ways.append(typo([joined], edits: 0))
    }
    return wants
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

  private func forgive(_ want: inout Want, key: String, isOpen: Bool, isCompound: Bool) {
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
      for variant in otherBeginnings(of: key) where !words(variant, isOpen: isOpen).isEmpty {
        want.ways.append(typo([words(variant, isOpen: isOpen)], edits: 1))
        want.spellings[variant] = 1
      }
    }
    for edits in stride(from: 1, through: budget, by: 1) {
      want.ways.append(
        typo([Set(distances.filter { $0.typed <= edits }.map(\.word))], edits: edits))
    }
    for near in distances where near.whole <= budget { want.spellings[near.word] = near.whole }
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

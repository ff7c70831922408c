/// Gives the words of a query the readings for the other ways in which numbers, signs, addresses and
/// unspaced scripts are written. Quoted words get none.
struct Respeller {
  /// A prefix with fewer letters than this begins too many words to be placed outside titles.
  private static let shortestPlacedPrefix: Int = 3
  /// A word that changes between digits and letters more often is a code that nobody spaces out.
  private static let mostBoundaries: Int = 3

  private(set) var words: [QueryWord]
  private let text: AnalyzedText
  /// The clause of each word.
  private let clauses: [Clause]

  init(_ words: [QueryWord], from clauses: [Clause], in text: AnalyzedText) {
    (self.words, self.clauses, self.text) = (words, clauses, text)
  }

  mutating func respell(in language: String) {
    let conjunctions = words.count > 1 ? Conjunction.keys(in: language) : []
    for word in words.indices where words[word].isUnspaced {
      for patterns in [
        words[word].patternsAsFirstConsonants, words[word].patternsWithoutLongEndings,
      ] {
        if let patterns { add(Reading(patterns, .respelled), to: word) }
      }
    }
    for word in words.indices where isPlain(word) {
      if word > 0 { readAsAmpersand(word, conjunctions: conjunctions) }
      guard words[word].isCompound else { continue }
      spellAmpersand(in: word)
      dropPossessive(of: word)
      dropScheme(of: word)
    }
    guard text.parts.contains(where: \.hasDigit) else { return }
    for word in words.indices where isPlain(word) {
      respellAmount(word)
      respellCode(word)
      joinToNext(word)
    }
    joinThousands()
    redialPhoneNumbers()
  }

  // MARK: Signs and addresses

  /// Punctuation has no position and counts as leading its title, so a first word is never `&`.
  private mutating func readAsAmpersand(_ word: Int, conjunctions: [Key]) {
    let key = words[word].keys[0]
    var sign: [Pattern] { [Pattern(Key("&".utf8), .inside)] }
    if conjunctions.contains(key) {
      add(Reading(sign), to: word)
      words[word].titleKeys.append([])
    } else if words[word].isUnfinished, conjunctions.contains(where: { $0.starts(with: key) }) {
      add(Reading(sign, .respelled), to: word)
    }
    if text.separator(before: clauses[word].parts.lowerBound).contains(where: { "&" ~= $0 }) {
      words[word].titleKeys += conjunctions.map { $0 + key }
    }
  }

  /// Reads `r&d` as R and D.
  private mutating func spellAmpersand(in word: Int) {
    let parts = clauses[word].parts
    guard parts.count == 2, text.isSeparator(before: parts.upperBound - 1, "&") else { return }
    let keys = parts.map(key(at:))
    offer([keys[0], Conjunction.english, keys[1]], for: parts, .respelled, mayGoOn: false)
  }

  private mutating func dropPossessive(of word: Int) {
    let parts = clauses[word].parts
    let last = parts.upperBound - 1
    guard text.isPart(at: last, "s"), text.isSeparator(before: last, "'") else { return }
    shorten(word, to: parts.dropLast(), isUnfinished: false, .respelled)
  }

  /// An address is the same without its scheme, but its first part alone may be any word.
  private mutating func dropScheme(of word: Int) {
    guard let bare = text.bareAddress(in: clauses[word].parts) else { return }
    shorten(
      word, to: bare, isUnfinished: words[word].isUnfinished,
      bare.count > 1 ? .asTyped : .respelled)
  }

  private mutating func shorten(
    _ word: Int, to parts: Range<Int>, isUnfinished: Bool, _ closeness: Closeness
  ) {
    let shorter = text.queryWord(
      for: Clause(parts: parts, isQuoted: false, isExcluded: false, isUnfinished: isUnfinished))
    for reading in shorter.readings where reading.closeness == .asTyped {
      add(Reading(reading.patterns, closeness), to: word)
    }
    words[word].titleKeys += shorter.keys
  }

  // MARK: Numbers

  /// Reads `64.00` as 64, a finished `17` as the start of 17.2, and an unfinished `2,7` as the start
  /// of 2,750.
  private mutating func respellAmount(_ word: Int) {
    let (parts, point) = (clauses[word].parts, UInt8(ascii: "."))
    let number = Key(parts.map(key(at:)).joined())
    guard number.allSatisfy({ $0.isDigit || $0 == point }) else { return }
    if number.ends(with: Key(".00".utf8)) {
      let whole = number.part(upTo: number.count - 3)
      offer([whole], for: parts, .respelled, mayGoOn: false)
    } else if parts.count == 1, !clauses[word].isUnfinished {
      add(Reading([Pattern(number + [point], .prefix)], .respelled), to: word)
    }
    if clauses[word].isUnfinished, parts.count == 1, text.mayBeginThousands(at: parts.lowerBound) {
      offer([Key(number.filter(\.isDigit))], for: parts, .respelled)
    }
  }

  /// Reads `10mm` as 10 mm, and `PO0004471` as PO4471 and PO 4471.
  private mutating func respellCode(_ word: Int) {
    let parts = clauses[word].parts
    guard text.parts[parts].contains(where: \.hasDigit) else { return }
    let (typed, unpadded) = (parts.map(key(at:)), parts.map(unpaddedKey(at:)))
    offerSpacings(of: typed, for: parts)
    guard unpadded != typed else { return }
    // What is left of `07` begins far too many numbers.
    let isBareNumber = parts.count == 1 && text.parts[parts.lowerBound].isNumber
    for keys in [unpadded, [Key(unpadded.joined())]] {
      offer(keys, for: parts, .respelled, mayGoOn: !isBareNumber)
    }
    offerSpacings(of: unpadded, for: parts)
  }

  /// Offers each way to put spaces between the digits and the letters of some keys.
  private mutating func offerSpacings(of keys: [Key], for parts: Range<Int>) {
    let cuts = keys.map { key in key.indices.dropFirst().filter { Self.meet(key[$0 - 1], key[$0]) }
    }
    guard cuts.joined().count <= Self.mostBoundaries else { return }
    var spacings: [[Key]] = [[]]
    for (key, cuts) in zip(keys, cuts) {
      spacings = spacings.map { $0 + [key] }
      for rest in cuts.map({ key.count - $0 }) {
        spacings += spacings.map { keys in
          let last = keys[keys.count - 1]
          return keys.dropLast() + [Key(last.dropLast(rest)), Key(last.suffix(rest))]
        }
      }
    }
    for keys in spacings.dropFirst() { offer(keys, for: parts, .respelled) }
  }

  /// Reads `10 mm` as 10mm, and `10 x 20` as 10x20.
  private mutating func joinToNext(_ word: Int) {
    let first = clauses[word].parts.upperBound - 1
    var (typed, unpadded) = (key(at: first), unpaddedKey(at: first))
    for (position, next) in zip((first + 1)..., word + 1..<words.count).prefix(Self.mostBoundaries)
    {
      guard isPlain(next), clauses[next].parts.lowerBound == position, let end = typed.last,
        let start = key(at: position).first, Self.meet(end, start)
      else { return }
      typed += key(at: position)
      unpadded += unpaddedKey(at: position)
      offer([typed], for: first..<position + 1, .asTyped)
      offer([unpadded], for: first..<position + 1, .respelled)
    }
  }

  private mutating func joinThousands() {
    for number in text.numbersInThousands(isUnfinished: clauses.last?.isUnfinished == true) {
      let (joined, last) = (Key(number.map(key(at:)).joined()), number.upperBound - 1)
      // A space may as well part two numbers, and so may a comma before a short group.
      let isSure = !text.isSeparator(before: last, " ") && text.leadingDigitCount(at: last) == 3
      offer([joined], for: number, isSure ? .asTyped : .respelled)
      offerSpacings(of: [joined], for: number)
    }
  }

  private mutating func redialPhoneNumbers() {
    for run in text.digitRuns() {
      let number = text.phoneNumber(in: run)
      guard (PhoneNumber.shortestEnding...PhoneNumber.lengths.upperBound) ~= number.digits.count
      else { continue }
      for key in number.otherDiallings + number.endings.map(Token.Kind.ending.marking) {
        offer([key], for: run, .respelled)
      }
    }
  }

  // MARK: Readings

  /// Lets some keys stand for some parts, in every word that has any of those parts.
  private mutating func offer(
    _ keys: [Key], for parts: Range<Int>, _ closeness: Closeness, mayGoOn: Bool = true
  ) {
    let covered = words.indices.filter { clauses[$0].parts.overlaps(parts) }
    guard let first = covered.first, let last = covered.last, covered.allSatisfy(isPlain),
      parts.allSatisfy({ part in covered.contains { clauses[$0].parts.contains(part) } })
    else { return }
    let before = (clauses[first].parts.lowerBound..<parts.lowerBound).map(key(at:))
    let after = (parts.upperBound..<clauses[last].parts.upperBound).map(key(at:))
    let whole = (before + keys + after).map { Pattern($0, .whole) }
    var open = whole
    if mayGoOn, clauses[last].isUnfinished { open[open.count - 1].extent = .prefix }
    let isSlow = open != whole && open.count > 1 && Self.beginsManyWords(open[open.count - 1].key)
    for word in covered {
      add(Reading(isSlow ? whole : open, closeness), to: word)
      if isSlow { words[word].titleReadings.append(Reading(open, .respelled)) }
    }
  }

  private mutating func add(_ reading: Reading, to word: Int) {
    guard !words[word].readings.contains(where: { $0.patterns == reading.patterns }) else { return }
    words[word].readings.append(reading)
  }

  private func isPlain(_ word: Int) -> Bool {
    !clauses[word].isQuoted && text.parts[clauses[word].parts.lowerBound].kind == .alphanumeric
  }

  private func key(at position: Int) -> Key { text.key(of: text.token(at: position)) }

  private func unpaddedKey(at position: Int) -> Key {
    guard let letters = text.unpaddedLetters(at: position) else { return key(at: position) }
    return Key(letters: letters.filter { $0.forms.contains(.primary) }.map(\.valueInKey))
  }

  private static func beginsManyWords(_ key: Key) -> Bool {
    key.letterCount < shortestPlacedPrefix && !zip(key, key.dropFirst()).contains(where: meet)
  }

  /// Whether one of two bytes belongs to a number and the other to a letter.
  private static func meet(_ first: UInt8, _ second: UInt8) -> Bool {
    let isOfNumber = { (byte: UInt8) in byte.isDigit || byte == UInt8(ascii: ".") }
    return isOfNumber(first) != isOfNumber(second)
  }
}

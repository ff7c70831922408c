/// A stretch of a word that is put into Latin letters by itself: a part, or a syllable of an
/// unspaced script.
struct LatinUnit {
  /// How many spellings each has.
  static let styles: Range<Int> = 0..<2

  /// The position of its first part.
  let position: Int
  /// Its letters in each style, which say where in the original they came from.
  var spellings: [[Letter]]
  /// Whether the letters differ from the text's own.
  var isTransliterated: Bool = false

  /// Whether no Latin letters are known for it.
  var isUnknown: Bool { spellings[0].isEmpty }
}

/// Cuts the words of a text into units.
struct LatinUnitReader {
  let text: AnalyzedText
  /// The original text, as UTF-8.
  let source: Key
  /// Gives the spellings of a stretch of the original.
  let spell: (Key) -> [Key]

  /// The units of a word. Unspaced scripts are always transliterated, and alphabets if asked.
  func units(of word: Range<Int>, transliteratingAlphabets: Bool) -> [LatinUnit] {
    switch text.parts[word.lowerBound].kind {
    case .alphanumeric: word.map { transliteratingAlphabets ? unit(at: $0) : ownUnit(at: $0) }
    case .unspaced: syllables(of: word)
    case .emoji, .gap: []
    }
  }

  private func ownUnit(at position: Int) -> LatinUnit {
    let letters = text.letters[text.parts[position].letters].filter { $0.forms.contains(.primary) }
    return LatinUnit(position: position, spellings: LatinUnit.styles.map { _ in letters })
  }

  /// A letter's spelling may depend on its neighbours, so the part is spelled as a whole. Then each
  /// character takes as much of that as it would be spelled with alone, or else one letter.
  private func unit(at position: Int) -> LatinUnit {
    let range = text.parts[position].letters.prefix(maximumKeyLength)
    guard
      text.letters[range].contains(where: {
        $0.kind == .alphabetic && $0.value >= Scripts.firstNonLatin
      })
    else { return ownUnit(at: position) }
    let starts = range.filter { text.letters[$0].kind != .trailing }
    let characters = zip(starts, starts.dropFirst() + [range.upperBound]).map { $0..<$1 }
    let spellings = zip(LatinUnit.styles, spell(original(of: range))).map { style, whole in
      var (letters, rest) = ([Letter](), whole[...])
      for character in characters {
        let alone = spell(original(of: character))[style]
        let count =
          character == characters.last ? rest.count : rest.starts(with: alone) ? alone.count : 1
        letters += self.letters(rest.prefix(count), for: character)
        rest = rest.dropFirst(count)
        if rest.isEmpty { widenLast(of: &letters, over: character) }
      }
      return letters
    }
    return LatinUnit(position: position, spellings: spellings, isTransliterated: true)
  }

  private func syllables(of word: Range<Int>) -> [LatinUnit] {
    let value = { text.letters[text.parts[$0].letters.lowerBound].value }
    var (units, start) = ([LatinUnit](), word.lowerBound)
    for last in word {
      let goesOn =
        last + 1 < word.upperBound && last - start < 4
        && (Syllables.joinsNext(value(last)) || Syllables.joinsPrevious(value(last + 1)))
      guard !goesOn else { continue }
      let range = text.letterRange(ofParts: start..<last + 1).prefix(maximumKeyLength)
      var spellings = spell(original(of: range)).map { letters($0[...], for: range) }
      if start == last, let vowel = units.last?.spellings[1].last,
        Syllables.lengthens(vowel.value, kana: value(start))
      {
        spellings[1] = []
        widenLast(of: &units[units.count - 1].spellings[1], over: range)
      }
      units.append(LatinUnit(position: start, spellings: spellings, isTransliterated: true))
      start = last + 1
    }
    return units
  }

  private func original(of range: Range<Int>) -> Key { Key(source[text.source(of: range)]) }

  /// Latin letters that each stand for all of some letters of the text.
  private func letters(_ latin: Slice<Key>, for range: Range<Int>) -> [Letter] {
    let (first, source) = (text.letters[range.lowerBound], text.source(of: range))
    return latin.map {
      Letter(
        value: UInt32($0), kind: .alphabetic, isCapital: first.isCapital,
        width: UInt8(clamping: source.count), offset: first.offset)
    }
  }

  /// Has the last letter also stand for some silent ones, so that they are lit with it.
  private func widenLast(of letters: inout [Letter], over range: Range<Int>) {
    guard let last = letters.last else { return }
    letters[letters.count - 1].width = UInt8(
      clamping: text.source(of: range).upperBound - last.start)
  }
}

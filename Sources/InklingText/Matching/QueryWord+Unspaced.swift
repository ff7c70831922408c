/// The other readings of a run of Chinese, Japanese or Korean.
extension QueryWord {
  /// The most characters in a run that is tried with a space at each place.
  private static let longestCutRun: Int = 16
  private static let longVowelMark: Key = Key("ー".utf8)

  /// Its characters or syllables.
  private var characters: [Pattern] { readings[0].patterns }

  /// Whether it is Chinese characters and nothing else.
  package var isHan: Bool { isUnspaced && keys[0].letters.allSatisfy(Scripts.isHan) }

  /// Hangul with a missing space put back. Korean is matched by the syllable but written with
  /// spaces, and people differ on where those go.
  package var patternsWithASpace: [[Pattern]] {
    guard isUnspaced, keys[0].letters.first.map(Hangul.isJamo) == true else { return [] }
    let rows = readings.filter { $0.closeness == .asTyped }.map(\.patterns)
    return rows.filter { (3...Self.longestCutRun).contains($0.count) }.flatMap { row in
      row.indices.dropFirst().map { row[..<$0] + [Pattern(Key(" ".utf8), .whole)] + row[$0...] }
    }
  }

  /// Each way to cut Chinese characters into two words of two characters or more.
  package var halves: [(first: [Pattern], second: [Pattern])] {
    guard isHan, characters.count <= Self.longestCutRun else { return [] }
    return characters.indices.dropFirst(2).dropLast().map {
      (Array(characters[..<$0]), Array(characters[$0...]))
    }
  }

  /// Korean consonants as the beginnings of syllables in a row: `ㄱㅁㅅ` for 김민수.
  var patternsAsFirstConsonants: [Pattern]? {
    let letters = keys[0].letters
    guard letters.count > 1, letters.allSatisfy(Hangul.isConsonant) else { return nil }
    return letters.map { Pattern(Key(letters: [$0]), .prefix) }
  }

  /// Japanese without the long vowel that ends a word of three kana or more, which is optional:
  /// プリンタ for プリンター.
  var patternsWithoutLongEndings: [Pattern]? {
    let isKana = characters.map { $0.key.letters.first.map(Scripts.isKana) == true }
    let kept = characters.indices.filter { index in
      index < 3 || characters[index].key != Self.longVowelMark
        || isKana[index - 3..<index].contains(false) || isKana.dropFirst(index + 1).first == true
    }
    return kept.count < characters.count ? kept.map { characters[$0] } : nil
  }
}

import InklingText

/// Proposes the other ways in which a word, rightly typed, may stand in a record.
struct Variants {
  let vocabulary: Vocabulary
  let layout: Layout
  let typed: QueryWord

  private var lexicon: Lexicon { vocabulary.lexicon }

  func addInsideWords(to candidates: inout [Candidate]) {
    for key in typed.keys where typed.mayBeInside {
      candidates.append(
        Candidate(
          patterns: [Pattern(key, .inside)], kind: .insideWord, cost: Thresholds.costOfInsideWord))
    }
  }

  /// The compounds that end in the word, for the fields that do not match inside words anyway.
  func addCompounds(in fields: FieldSet, to candidates: inout [Candidate]) throws {
    guard vocabulary.languages.joinsCompounds, !fields.isEmpty, typed.isCorrectable else { return }
    for key in typed.keys where key.letterCount >= Thresholds.lettersInLastPart {
      for word in try vocabulary.words(containing: key) {
        // The first part has two letters or more.
        let earliest = word.letterCount - key.letterCount - Thresholds.lettersAfterLastPart
        let end = word.part(from: word.offset(0, advancedByLetters: max(2, earliest)))
        guard end.firstOffset(of: key) != nil else { continue }
        var compound = Candidate(word: word, .insideWord, cost: Thresholds.costOfInsideWord)
        compound.fields = fields
        candidates.append(compound)
      }
    }
  }

  /// The other forms of a word that the index lacks. It may as well be a misspelling.
  func addOtherForms(to candidates: inout [Candidate]) throws {
    for key in typed.keys where try typed.isCorrectable && !lexicon.contains(typed.pattern(of: key))
    {
      for form in try vocabulary.forms(of: key, typed.pattern(of: key).extent) {
        let cost = form.isDerived ? Thresholds.costOfDerivedForm : Thresholds.costOfEnding
        candidates.append(Candidate(word: form.key, .otherForm, cost: cost))
      }
    }
  }

  /// British for American, traditional Chinese for simplified, and the other way round.
  func addOtherSpellings(withEndings: Bool, to candidates: inout [Candidate]) throws {
    let (key, cost) = (typed.keys[0], Thresholds.costOfOtherSpelling)
    if typed.isHan {
      for other in layout.withAnalyzer({ $0.otherHanSpellings(of: key) }) {
        let patterns = other.letters.map { Pattern(Key(letters: [$0]), .whole) }
        candidates.append(Candidate(patterns: patterns, kind: .otherSpelling, cost: cost))
      }
    }
    guard typed.isCorrectable, vocabulary.languages.all.contains(.english) else { return }
    for other in RegionalSpellings.spellings(of: key) {
      if try lexicon.presence(of: other) == .word {
        candidates.append(Candidate(word: other, .otherSpelling, cost: cost))
      }
      for form in try withEndings ? vocabulary.forms(of: other) : [] where !form.isDerived {
        candidates.append(
          Candidate(word: form.key, .otherSpelling, cost: cost + Thresholds.costOfEnding))
      }
    }
  }

  func addSoundAlikes(to candidates: inout [Candidate]) throws {
    guard typed.isCorrectable else { return }
    for name in try vocabulary.soundAlikes(of: typed.keys[0]) {
      candidates.append(Candidate(word: name, .soundAlike, cost: Thresholds.costOfSoundAlike))
    }
  }
}

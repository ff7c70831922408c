/// Martin Porter's second algorithm for English, Porter2, as of Snowball 3.
///
/// The steps have the numbers of its description. Step 0 is left out, as keys have no apostrophes.
/// A word with anything but the letters a to z is left as it is.
struct EnglishStemmer: Stemmer {
  /// Whole words, with their stems.
  private static let exceptions: StemmingStep = [
    word("skis", "ski"), word("skies", "sky"), word("idly", "idl"), word("gently", "gentl"),
    word("ugly", "ugli"), word("early", "earli"), word("only", "onli"), word("singly", "singl"),
    word("sky"), word("news"), word("howe"), word("atlas"), word("cosmos"), word("bias"),
    word("andes"),
  ]

  // What steps 1a to 1c and 5 can do. They choose by the word's shape, so they are written out.
  private static let step1a: StemmingStep = [
    .replace("sses", with: "ss", root: 0), .replace("ied ies", with: "i", root: 2),
    .replace("ied ies", with: "ie", root: 0), .remove("s", root: 2),
  ]
  private static let step1b: StemmingStep = [
    .replace("eed eedly", with: "ee", root: 2), .replace("ying", with: "ie", root: 1),
    .remove("ed edly ing ingly", root: 1), .replace("ed edly ing ingly", with: "e", root: 2),
    .each(of: doubledLetters) { letter in
      let pair = "\(letter)\(letter)"
      return .replace("\(pair)ed \(pair)edly \(pair)ing \(pair)ingly", with: "\(letter)", root: 1)
    },
  ]
  private static let step1c: StemmingStep = [.replace("y", with: "i", root: 2)]
  private static let step5: StemmingStep = [.remove("e", root: 2), .replace("ll", with: "l")]

  private static let step2: StemmingStep = [
    inR1("tional", "tion"), inR1("enci", "ence"), inR1("anci", "ance"), inR1("abli", "able"),
    inR1("entli", "ent"), inR1("izer ization", "ize"), inR1("ational ation ator", "ate"),
    inR1("alism aliti alli", "al"), inR1("fulness fulli", "ful"), inR1("ousli ousness", "ous"),
    inR1("iveness iviti", "ive"), inR1("biliti bli", "ble"), inR1("ogi ogist", "og"),
    inR1("lessli", "less"), inR1("li", ""),
  ]
  private static let step3: StemmingStep = [
    inR1("tional", "tion"), inR1("ational", "ate"), inR1("alize", "al"),
    inR1("icate iciti ical", "ic"), inR1("ful ness", ""), inR2("ative"),
  ]
  private static let step4: StemmingStep = [
    inR2("al ance ence er ic able ible ant ement ment ent ism ate iti ous ive ize ion")
  ]

  private static let doubledLetters: String = "bdfgmnprt"
  /// What looks like a root before "eed" or "ing", and is not.
  private static let falseRootsOfEed: [Key] = ["proc", "exc", "succ"].map { Key($0.utf8) }
  private static let falseRootsOfIng: [Key] =
    ["inn", "out", "cann", "herr", "earr", "even"].map { Key($0.utf8) }

  let steps: [StemmingStep] = [exceptions, step1a, step1b, step1c, step2, step3, step4, step5]

  func reduce(_ key: inout Key) {
    guard key.allSatisfy({ (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) }) else { return }
    if let exception = Self.exceptions.candidates(for: key).first(where: { $0.ending == key }) {
      return exception.apply(to: &key)
    }
    var word = EnglishWord(taking: &key)
    removePlural(from: &word)
    removeParticiple(from: &word)
    replaceFinalY(in: &word)
    removeSuffix(of: Self.step2, from: &word)
    removeSuffix(of: Self.step3, from: &word)
    removeSuffix(of: Self.step4, from: &word)
    removeFinalEOrL(from: &word)
    word.give(to: &key)
  }

  func irregularForm(of word: Key) -> Key? { IrregularPlurals.english[word] }

  func bases(of word: Key) -> [Key] { EnglishEndings.bases(of: word) }

  func isDerived(_ form: Key, from word: Key) -> Bool {
    form != irregularForm(of: word) && !EnglishEndings.areAlike(form, word)
  }

  /// Step 1a.
  private func removePlural(from word: inout EnglishWord) {
    if word.ends(with: "sses") {
      word.replaceLast(2)
    } else if word.ends(with: "ied") || word.ends(with: "ies") {
      word.replaceLast(word.count > 4 ? 2 : 1)
    } else if word.ends(with: "s"), !word.ends(with: "us"), !word.ends(with: "ss") {
      if word.hasVowel(before: word.count - 2) { word.replaceLast(1) }
    }
  }

  /// Step 1b.
  private func removeParticiple(from word: inout EnglishWord) {
    if let root = word.start(of: "eed") ?? word.start(of: "eedly") {
      guard root >= word.r1, !word.hasRoot(among: Self.falseRootsOfEed, endingAt: root) else {
        return
      }
      return word.replaceLast(word.count - root, with: "ee")
    }
    if let root = word.start(of: "ing") {
      if word.hasRoot(among: Self.falseRootsOfIng, endingAt: root) { return }
      if root == 2, word.ends(with: "ying") { return word.replaceLast(4, with: "ie") }
    }
    let root =
      word.start(of: "ed") ?? word.start(of: "edly") ?? word.start(of: "ing")
      ?? word.start(of: "ingly")
    guard let root, word.hasVowel(before: root) else { return }
    word.replaceLast(word.count - root)

    if word.ends(with: "at") || word.ends(with: "bl") || word.ends(with: "iz") {
      word.replaceLast(0, with: "e")
    } else if word.endsWithDouble(among: Self.doubledLetters) {
      // Add, egg and off are spelled with both letters.
      if word.count > 3 || !word.has(oneOf: "aeo", at: 0) { word.replaceLast(1) }
    } else if word.r1 == word.count, word.hasShortSyllable(before: word.count) {
      word.replaceLast(0, with: "e")
    }
  }

  /// Step 1c.
  private func replaceFinalY(in word: inout EnglishWord) {
    // A y that follows a vowel is marked as a consonant, and does not match.
    if word.count > 2, word.ends(with: "y") { word.replaceLast(1, with: "i") }
  }

  /// Steps 2, 3 and 4. Only the longest suffix is tried.
  private func removeSuffix(of step: StemmingStep, from word: inout EnglishWord) {
    let rewrite = step.candidates(for: word.letters).first { word.letters.ends(with: $0.ending) }
    guard let rewrite else { return }
    let root = word.count - rewrite.ending.count
    guard root >= (rewrite.shortestRoot == Self.earliestR2 ? word.r2 : word.r1) else { return }
    let isAllowed =
      switch rewrite.ending {
      case Self.li: word.has(oneOf: "cdeghkmnrt", at: root - 1)
      case Self.ogi: word.has(oneOf: "l", at: root - 1)
      case Self.ion: word.has(oneOf: "st", at: root - 1)
      default: true
      }
    if isAllowed { word.apply(rewrite) }
  }

  /// Step 5.
  private func removeFinalEOrL(from word: inout EnglishWord) {
    let last = word.count - 1
    if word.ends(with: "e") {
      let isSilent = last >= word.r2 || (last >= word.r1 && !word.hasShortSyllable(before: last))
      if isSilent { word.replaceLast(1) }
    } else if word.ends(with: "ll"), last >= word.r2 {
      word.replaceLast(1)
    }
  }

  // MARK: Writing the tables

  /// A region begins after a vowel and a consonant, so a suffix's shortest root names its region.
  private static let earliestR1: Int = 2
  private static let earliestR2: Int = 4
  private static let li: Key = Key("li".utf8)
  private static let ogi: Key = Key("ogi".utf8)
  private static let ion: Key = Key("ion".utf8)

  private static func inR1(_ endings: String, _ replacement: String) -> StemmingStep.Rule {
    .replace(endings, with: replacement, root: earliestR1)
  }

  private static func inR2(_ endings: String) -> StemmingStep.Rule {
    .remove(endings, root: earliestR2)
  }

  private static func word(_ word: String, _ stem: String? = nil) -> StemmingStep.Rule {
    .replace(word, with: stem ?? word, root: 0)
  }
}

/// The numbers that decide what matches, and in what order. The manual quotes them. Those
/// that change no answer are in ``Tuning``.
enum Thresholds {
  // MARK: Which words are tried

  /// A word needs at least this many letters to be corrected.
  static let lettersForOneEdit: Int = 4
  /// A word needs at least this many letters for the bolder guesses: two edits if the index lacks
  /// it, any correction if it is common, and a split of a known word or a join of two.
  static let lettersForTwoEdits: Int = 5
  /// An unfinished word needs at least this many letters to be two edits from the start of a word.
  static let lettersForTwoEditsInPrefix: Int = 7
  /// A word with at least this many letters is allowed one more edit.
  static let lettersForLongWord: Int = 9
  /// The first letter is corrected only if the query has fewer matches than this as it was typed.
  static let enoughMatches: Int = 5
  /// A word needs at least this many letters to be found as the last part of a compound.
  static let lettersInLastPart: Int = 4
  /// The most letters that may follow that last part, as an ending.
  static let lettersAfterLastPart: Int = 3

  // MARK: What a guess costs besides its slips

  static let costOfOtherSpelling: Float = 3
  static let costOfPrefix: Float = 4
  static let costOfSpace: Float = 8
  static let costOfEnding: Float = 8
  static let costOfSoundAlike: Float = 6
  static let costOfKeyboardLayout: Float = 10
  static let costOfInsideWord: Float = 18
  static let costOfDerivedForm: Float = 20
  /// The cost that is added each time a word's number of occurrences halves, starting from
  /// ``commonWord``.
  static let costOfRarity: Float = 0.75

  // MARK: Which guesses are listed

  /// The most that the slips of a correction may cost, for each letter typed.
  static let mostCostPerLetter: Float = 3.6
  /// A guess is "likely" if it costs at most this much more than the best guess.
  static let margin: Float = 8
  /// A word is rare if it occurs at most `rareWord` times, or at most once for every
  /// `recordsPerRareWord` records.
  static let rareWord: Int = 3
  static let recordsPerRareWord: Int = 2_000
  /// To correct a rare word that the index has, the correction must be more common than the word:
  /// twice as common for each `costPerDoubling` that its slips cost.
  static let costPerDoubling: Float = 2.5
  /// If the correction is this many times more common than that requires, it is taken for the usual
  /// spelling, and ranks as the typed word does.
  static let leadOfUsualSpelling: Float = 2

  // MARK: Common words

  /// From this many occurrences on, a word counts as common, and a prefix says too little about
  /// which word is meant.
  static let commonWord: Int = 2_000

  // MARK: Order

  /// The most spellings of a query that are compared with whole titles. It can affect only the order
  /// of equally close matches.
  static let mostSpellings: Int = 256
  /// The fewest letters in a query for which matching its unfinished word in full counts in the
  /// order. A shorter text is more likely the start of a longer word.
  static let lettersForWholeWord: Int = 3
  /// How many times the boost is doubled for a title that equals the query.
  static let liftOfEqualTitle: Int = 7
  /// How many times the boost is doubled for a record that has the unfinished word as a whole word.
  /// It is doubled once more if the query also starts the title.
  static let liftOfWholeWord: Int = 1
}

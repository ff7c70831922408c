/// The numbers that decide what matches, and in what order. The manual quotes them. Those
/// that change no answer are in ``Tuning``.
enum Thresholds {
  // MARK: Which words are tried

  /// The letters from which a word is corrected.
  static let lettersForOneEdit: Int = 4
  /// The letters from which a word that the index lacks may be two edits away, a common one may be
  /// corrected at all, and a space may be astray.
  static let lettersForTwoEdits: Int = 5
  /// The letters from which the start of a word may be two edits away.
  static let lettersForTwoEditsInPrefix: Int = 7
  /// The letters from which a word is forgiven one edit more.
  static let lettersForLongWord: Int = 9
  /// With fewer matches as typed than this, a first letter may be wrong.
  static let enoughMatches: Int = 5
  /// The fewest letters in the last part of a compound, and the most that may follow it as an ending.
  static let lettersInLastPart: Int = 4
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
  /// What each halving of a word's occurrences adds, below ``commonWord``.
  static let costOfRarity: Float = 0.75

  // MARK: Which guesses are listed

  /// The most that the slips of a correction may cost, for each letter typed.
  static let mostCostPerLetter: Float = 3.6
  /// How much more than the best guess a likely one may cost.
  static let margin: Float = 8
  /// A word is rare if it occurs no more often than this, or than once in so many records.
  static let rareWord: Int = 3
  static let recordsPerRareWord: Int = 2_000
  /// A rare word's correction must be twice as common for each such cost of its slips.
  static let costPerDoubling: Float = 2.5
  /// It must be this many times commoner still to rank as the word itself.
  static let leadOfUsualSpelling: Float = 2

  // MARK: Common words

  /// From this many occurrences on, a word counts as common, and a prefix says too little about
  /// which word is meant.
  static let commonWord: Int = 2_000

  // MARK: Order

  /// The most spellings of a query that are compared with whole titles. It can affect only the order
  /// of equally close matches.
  static let mostSpellings: Int = 256
  /// With fewer letters in the query, a whole word is more likely the start of another.
  static let lettersForWholeWord: Int = 3
  /// How many times the boost is doubled for a title that equals the query.
  static let liftOfEqualTitle: Int = 7
  /// How many times for the unfinished word in full. It is one more if the query starts the title.
  static let liftOfWholeWord: Int = 1
}

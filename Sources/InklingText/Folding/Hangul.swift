/// Hangul as the keys that type it.
///
/// While a word is being typed, a consonant sits at the end of one syllable until the next vowel
/// moves it to the start of another: 사과 passes through 삭. Spelling both positions with the same
/// letter, and compound letters as their two keys, makes each stage a prefix of the next.
enum Hangul {
  static func isConsonant(_ value: UInt32) -> Bool { (0x1100...0x1112).contains(value) }

  static func isJamo(_ value: UInt32) -> Bool { (0x1100...0x11FF).contains(value) }

  /// Whether a conjoining letter begins a syllable.
  static func isInitial(_ value: UInt32) -> Bool { (0x1100...0x115F).contains(value) }

  /// The keystrokes for a conjoining letter, as initial consonants and simple vowels.
  static func keystrokes(for jamo: UInt32) -> [UInt32] {
    switch jamo {
    case 0x11A8...0x11C2: finals[Int(jamo - 0x11A8)].map { 0x1100 + $0 }
    case 0x116A: [0x1169, 0x1161]  // ㅘ
    case 0x116B: [0x1169, 0x1162]  // ㅙ
    case 0x116C: [0x1169, 0x1175]  // ㅚ
    case 0x116F: [0x116E, 0x1165]  // ㅝ
    case 0x1170: [0x116E, 0x1166]  // ㅞ
    case 0x1171: [0x116E, 0x1175]  // ㅟ
    case 0x1174: [0x1173, 0x1175]  // ㅢ
    default: [jamo]
    }
  }

  /// Each final consonant from ㄱ to ㅎ, as offsets into the initial consonants.
  private static let finals: [[UInt32]] = [
    [0], [1], [0, 9], [2], [2, 12], [2, 18], [3], [5], [5, 0], [5, 6], [5, 7], [5, 9], [5, 16],
    [5, 17], [5, 18], [6], [7], [7, 9], [9], [10], [11], [12], [14], [15], [16], [17], [18],
  ]
}

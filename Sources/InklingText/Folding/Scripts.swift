/// Facts about scripts and punctuation that Unicode's character properties do not give.
enum Scripts {
  /// Where Greek begins.
  static let firstNonLatin: UInt32 = 0x370

  /// Whether the scalar belongs to a script that is searched a character at a time.
  static func isUnspaced(_ value: UInt32) -> Bool {
    switch value {
    case 0x0E00...0x0FFF, 0x1000...0x109F, 0x1780...0x17FF: true  // Thai to Khmer
    case 0x1100...0x11FF: true  // Hangul
    case 0x3005...0x3007, 0x3040...0x312F, 0x31F0...0x31FF: true  // Kana and Bopomofo
    case 0xA000...0xA48F: true  // Yi
    default: isHan(value)
    }
  }

  static func isHan(_ value: UInt32) -> Bool {
    switch value {
    case 0x3400...0x9FFF, 0xF900...0xFAFF, 0x20000...0x3FFFF: true
    default: false
    }
  }

  static func isKana(_ value: UInt32) -> Bool { (0x3040...0x30FF).contains(value) }

  /// Whether a mark is one that people leave out when they type: an accent, a Hebrew point or an
  /// Arabic vowel. Other marks, such as Indic vowel signs, make a different word.
  static func isOptionalMark(_ value: UInt32) -> Bool {
    switch value {
    case 0x0300...0x036F, 0x0483...0x0489, 0x1AB0...0x1AFF, 0x1DC0...0x1DFF: true
    case 0x20D0...0x20FF, 0x2DE0...0x2DFF, 0xFE20...0xFE2F: true
    case 0x0591...0x05C7, 0xFB1E: true  // Hebrew
    case 0x0610...0x074A, 0x0898...0x08FF: true  // Arabic and Syriac
    default: false
    }
  }

  /// The ASCII punctuation that stands for a scalar which splits a word into parts.
  static func connector(for scalar: Unicode.Scalar) -> Unicode.Scalar? {
    switch scalar {
    case ".", "_", "/", "@", ":": scalar
    case "'", "’", "‘", "`", "´", "\u{1FFD}", "ʼ", "ʻ", "ʿ", "ʾ", "′", "׳", "״": "'"
    case "\u{200C}", "\u{2212}", "·": "-"
    default: scalar.properties.generalCategory == .dashPunctuation ? "-" : nil
    }
  }

  /// Whether punctuation just before a word is part of how it is written, as in `.NET`.
  static func isSigil(_ value: UInt32) -> Bool {
    switch Unicode.Scalar(value) {
    case ".", "#", "@", "$", "£", "€", "¥": true
    default: false
    }
  }

  /// The one letter that stands for all those that are typed in place of each other.
  static func unify(_ scalar: Unicode.Scalar) -> UInt32 {
    switch scalar.value {
    case 0x0671...0x0673: 0x0627  // Alef
    case 0x0629, 0x06C1, 0x06D5: 0x0647  // Teh marbuta and heh
    case 0x0649, 0x06CC: 0x064A  // Alef maksura and yeh
    case 0x06A9: 0x0643  // Kaf
    case 0x30A1...0x30F6, 0x30FD...0x30FE: scalar.value - 0x60  // Katakana as hiragana
    default: scalar.value
    }
  }

  static func isRegionalIndicator(_ value: UInt32) -> Bool { (0x1F1E6...0x1F1FF).contains(value) }

  /// The Arabic definite article, which is written as part of its noun.
  static let arabicArticle: (UInt32, UInt32) = (0x0627, 0x0644)
}

extension StringProtocol {
  /// The number of terminal columns that the text takes.
  package var displayWidth: Int { reduce(0) { $0 + $1.displayWidth } }
}

extension Character {
  /// The number of terminal columns that the character takes.
  ///
  /// This is worked out here because `wcwidth` knows only ASCII unless the user has set a locale.
  package var displayWidth: Int {
    isEmojiPicture ? 2 : unicodeScalars.reduce(0) { $0 + $1.displayWidth }
  }

  private var isEmojiPicture: Bool {
    guard !isASCII, let first = unicodeScalars.first?.properties else { return false }
    return first.isEmojiPresentation || (first.isEmoji && unicodeScalars.contains("\u{FE0F}"))
  }
}

extension Unicode.Scalar {
  /// The blocks that East Asian typography sets on a full square.
  private static let wideBlocks: [ClosedRange<UInt32>] = [
    0x1100...0x115F,  // Hangul leading consonants
    0x2329...0x232A,  // Angle brackets
    0x2E80...0x303E,  // Radicals and punctuation
    0x3041...0xA4CF,  // Kana, ideographs and Yi
    0xA960...0xA97F,  // More Hangul leading consonants
    0xAC00...0xD7A3,  // Hangul syllables
    0xF900...0xFAFF,  // Compatibility ideographs
    0xFE10...0xFE19,  // Vertical forms
    0xFE30...0xFE6F,  // Compatibility and small forms
    0xFF01...0xFF60,  // Full-width ASCII
    0xFFE0...0xFFE6,  // Full-width signs
    0x16FE0...0x1B2FF,  // Tangut, Khitan, archaic kana and Nüshu
    0x1F200...0x1F2FF,  // Enclosed ideographs
    0x20000...0x3FFFD,  // Rare ideographs
  ]

  fileprivate var displayWidth: Int {
    switch value {
    case 0x20...0x7E, 0xAD: return 1
    case 0x1160...0x11FF, 0xD7B0...0xD7FF: return 0  // Jamo that join the consonant before them
    default: break
    }
    switch properties.generalCategory {
    case .control, .format, .nonspacingMark, .enclosingMark: return 0
    default: return Self.wideBlocks.contains { $0.contains(value) } ? 2 : 1
    }
  }
}

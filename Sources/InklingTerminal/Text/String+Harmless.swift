extension StringProtocol {
  /// The text as one line with no control characters, so that a terminal cannot take any of it as a
  /// command.
  ///
  /// Line breaks and tabs become spaces. Other control characters become their pictures, such as
  /// `␛`, or `�` where Unicode has none. Bidirectional controls, which would reorder the rest of
  /// the line, become `�` too.
  package var harmless: String {
    String(String.UnicodeScalarView(unicodeScalars.lazy.map(\.harmless)))
  }
}

extension Unicode.Scalar {
  fileprivate var harmless: Unicode.Scalar {
    switch value {
    case 0x09...0x0D, 0x85, 0x2028, 0x2029: " "
    case 0x00...0x1F: Unicode.Scalar(0x2400 + value) ?? "\u{FFFD}"
    case 0x7F: "␡"
    case 0x80...0x9F, 0x202A...0x202E, 0x2066...0x2069: "\u{FFFD}"
    default: self
    }
  }
}

extension Character {
  /// The character cut to at most 30 combining marks, the limit of Unicode's Stream-Safe format. No
  /// terminal draws more, and comparing them takes quadratic time.
  var withinReason: Character {
    utf8.count <= 31 ? self : String(unicodeScalars.prefix(31)).first ?? self
  }
}

extension String {
  private static let longestRunOfMarks: Int = 30
  package static let graphemeJoiner: Unicode.Scalar = "\u{34F}"

  /// The text with a grapheme joiner after every 30 combining marks in a row, as in Unicode's
  /// stream-safe format. Comparing or hashing a string sorts each run of marks, in quadratic time.
  package var streamSafe: String {
    guard utf8.count > 2 * Self.longestRunOfMarks, mayHaveLongRunOfMarks else { return self }
    var (safe, run) = (UnicodeScalarView(), 0)
    for scalar in unicodeScalars {
      run = scalar.isReordered ? run + 1 : 0
      if run > Self.longestRunOfMarks {
        safe.append(Self.graphemeJoiner)
        run = 1
      }
      safe.append(scalar)
    }
    return String(safe)
  }

  /// A mark takes two bytes or more, and none of them is ASCII.
  private var mayHaveLongRunOfMarks: Bool {
    var (text, run) = (self, 0)
    return text.withUTF8 { bytes in
      bytes.contains { byte in
        run = byte < 0x80 ? 0 : run &+ 1
        return run > 2 * Self.longestRunOfMarks
      }
    }
  }
}

extension Unicode.Scalar {
  /// Whether normalisation may move it. Three Tibetan vowels decompose into marks that it does move.
  fileprivate var isReordered: Bool {
    value >= 0x300
      && (properties.canonicalCombiningClass != .notReordered
        || value == 0xF73 || value == 0xF75 || value == 0xF81)
  }
}

extension Analyzer {
  /// Whether Unicode data can change how a scalar is analysed. The first ideographs and the Hangul
  /// syllables, which are most of a large alphabet, have been the same in every version.
  package static func dependsOnUnicodeData(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case ..<0x80, 0x4E00...0x9FA5, 0xAC00...0xD7A3: false
    default: true
    }
  }

  /// All that Unicode data decide about a scalar: what it folds to, and where words and characters
  /// end around it. Texts of scalars that behave alike under two sets of data are analysed alike.
  package mutating func behaviour(of scalar: Unicode.Scalar) -> [Int] {
    let pieces = folder.table.pieces(of: scalar).flatMap { piece in
      let letter = piece.letter
      let attachment =
        switch piece.attachment {
        case .none: -1
        case .syllable: -2
        case .emoji: -3
        case .mark(let order): Int(order)
        }
      return [
        Int(letter.value), Int(letter.kind.rawValue), Int(letter.forms.rawValue),
        letter.isCapital ? 1 : 0, attachment,
      ]
    }
    return pieces + [("a" + String(scalar) + String(scalar)).count]
  }

  /// Whether a scalar comes after the Latin letters, and so may be transliterated.
  package static func mayHaveLatinSpellings(_ scalar: Unicode.Scalar) -> Bool {
    scalar.value >= Scripts.firstNonLatin
  }

  /// How a scalar is put into Latin letters, which the system's data decide too.
  package mutating func latinBehaviour(of scalar: Unicode.Scalar) -> [Int] {
    guard Self.mayHaveLatinSpellings(scalar) else { return [] }
    return romanizer.spellings(of: Key(scalar.utf8)).joined(separator: [0]).map(Int.init)
  }
}

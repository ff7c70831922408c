/// What it costs to suppose that a typed word was meant as another. The likelier a slip, the less.
package struct SlipCosts {
  /// One spelling of a sound that was typed for another.
  private struct Respelling {
    let typedCount: Int
    let meant: [UInt32]
  }

  /// A typed letter, with what does not depend on the other word.
  private struct Typed {
    let letter: UInt32
    let keys: (left: UInt32, right: UInt32)
    let costAsExtra: Float
    /// Those that end with it.
    let respellings: [Respelling]
  }

  private static let omission: Float = 5
  private static let halfOfDouble: Float = 3
  package static let swap: Float = 6
  private static let respelling: Float = 8
  private static let firstLetter: Float = 2

  /// The pairs of letters that sound alike, as a bit for each of the letters a to z.
  private static let soundsLike: [UInt32] = Key.list("ck cs sz gj kq cq mn td fv bp xs xz xc st ct")
    .reduce(into: Array(repeating: 0, count: 26)) { bits, pair in
      bits[Int(pair[0] - 0x61)] |= 1 << (pair[1] - 0x61)
      bits[Int(pair[1] - 0x61)] |= 1 << (pair[0] - 0x61)
    }

  /// By the last letter of what is typed.
  private static let spellingsOfSounds: [UInt8: [(typed: Key, meant: [UInt32])]] = Dictionary(
    grouping: [
      "f ph gh", "k ck ch", "c ck", "sh ti ci ch si s", "x ks cs ct cc", "qu kw", "j dg",
      "le al el il", "s sc",
    ].map(Key.list).flatMap { group in
      group.dropFirst().flatMap { [(group[0], $0.letters), ($0, group[0].letters)] }
    }, by: { $0.typed.last ?? 0 })

  private let typed: [Typed]

  package init(typed key: Key) {
    let (letters, ends) = (key.letters, key.letterOffsets.dropFirst() + [key.count])
    typed = zip(letters.indices, ends).map { index, end in
      let (letter, start) = (letters[index], key.part(upTo: end))
      let keys = Keyboard.neighbours(of: letter)
      let around = [index - 1, index + 1].filter(letters.indices.contains).map { letters[$0] }
      let extra: Float =
        around.contains(letter)
        ? 7
        : around.contains { $0 == keys.left || $0 == keys.right }
          ? 10 : Self.isVowel(letter) ? 11 : 12
      let sounds = Self.spellingsOfSounds[key[end - 1], default: []]
      return Typed(
        letter: letter, keys: keys, costAsExtra: extra,
        respellings: sounds.filter { start.ends(with: $0.typed) }.map {
          Respelling(typedCount: $0.typed.count, meant: $0.meant)
        })
    }
  }

  /// The cost of the cheapest slips that make the typed word of another.
  package func cost(ofMeaning key: Key) -> Float {
    let (meant, width) = (key.letters, typed.count + 1)
    // Each cell is for some first letters of the meant word, and some of the typed one.
    var costs = [Float](repeating: 0, count: (meant.count + 1) * width)
    for row in 0...meant.count {
      let isDouble = row > 1 && meant[row - 2] == meant[row - 1]
      for column in (row == 0 ? 1 : 0)..<width {
        let cell = row * width + column
        var best = Float.infinity
        if row > 0 { best = costs[cell - width] + (isDouble ? Self.halfOfDouble : Self.omission) }
        if column > 0 { best = min(best, costs[cell - 1] + typed[column - 1].costAsExtra) }
        if row > 0, column > 0 {
          best = min(
            best, costs[cell - width - 1] + cost(ofLetter: column - 1, for: meant[row - 1]))
          if row > 1, column > 1, meant[row - 1] == typed[column - 2].letter,
            meant[row - 2] == typed[column - 1].letter
          {
            best = min(best, costs[cell - 2 * width - 2] + Self.swap)
          }
          for sound in typed[column - 1].respellings
          where meant[..<row].suffix(sound.meant.count).elementsEqual(sound.meant) {
            best = min(
              best, costs[cell - sound.meant.count * width - sound.typedCount] + Self.respelling)
          }
        }
        costs[cell] = best
      }
    }
    return costs[costs.count - 1] + (meant.first == typed.first?.letter ? 0 : Self.firstLetter)
  }

  private func cost(ofLetter index: Int, for meant: UInt32) -> Float {
    let (letter, keys) = (typed[index].letter, typed[index].keys)
    guard letter != meant else { return 0 }
    guard !Self.isVowel(letter) || !Self.isVowel(meant) else { return 9 }
    let (one, other) = (Int(letter) - 0x61, Int(meant) - 0x61)
    let soundsAlike =
      Self.soundsLike.indices.contains(one) && Self.soundsLike[one] >> other & 1 == 1
    return soundsAlike || meant == keys.left || meant == keys.right ? 10 : 16
  }

  private static func isVowel(_ letter: UInt32) -> Bool {
    switch Unicode.Scalar(letter) {
    case "a", "e", "i", "o", "u", "y", "å", "ä", "ö", "æ", "ø", "ı": true
    case "а", "е", "и", "о", "у", "ы", "э", "ю", "я", "і": true
    case "α", "ε", "η", "ι", "ο", "υ", "ω": true
    default: false
    }
  }
}

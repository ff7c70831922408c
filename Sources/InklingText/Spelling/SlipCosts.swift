/// What it costs to suppose that a typed word was meant as another. The likelier a slip, the less.
package struct SlipCosts {
  /// A typed letter, with what does not depend on the other word.
  private struct Typed {
    let letter: UInt32
    let keys: (left: UInt32, right: UInt32)
    let costAsExtra: Float
    /// The letters from a to z that sound like it, as bits.
    let soundAlikes: UInt32
    /// The ``Respellings`` whose typed side ends with it, as bits.
    let respellings: UInt64
  }

  private static let omission: Float = 5
  private static let halfOfDouble: Float = 3
  package static let swap: Float = 6
  private static let respelling: Float = 8
  private static let firstLetter: Float = 2
  /// People seldom misspell a word's first letter, so a finger is the likeliest cause of a wrong one.
  private static let nextKeyAtStart: Float = 6

  /// The pairs of letters that sound alike, as a bit for each of the letters a to z.
  private static let soundsLike: [UInt32] = Key.list("ck cs sz gj kq cq mn td fv bp xs xz xc st ct")
    .reduce(into: Array(repeating: 0, count: 26)) { bits, pair in
      bits[Int(pair[0] - 0x61)] |= 1 << (pair[1] - 0x61)
      bits[Int(pair[1] - 0x61)] |= 1 << (pair[0] - 0x61)
    }

  private let typed: [Typed]

  package init(typed key: Key) {
    typed = key.withLetters { letters in
      letters.indices.map { index in
        let (letter, keys) = (letters[index], Keyboard.neighbours(of: letters[index]))
        let before: UInt32? = index > 0 ? letters[index - 1] : nil
        let after: UInt32? = index + 1 < letters.count ? letters[index + 1] : nil
        let isBeside = { (other: UInt32) in before == other || after == other }
        let extra: Float =
          isBeside(letter)
          ? 7 : isBeside(keys.left) || isBeside(keys.right) ? 10 : Self.isVowel(letter) ? 11 : 12
        return Typed(
          letter: letter, keys: keys, costAsExtra: extra,
          soundAlikes: letter &- 0x61 < 26 ? Self.soundsLike[Int(letter - 0x61)] : 0,
          respellings: Respellings.all.typed.ending(in: before, letter))
      }
    }
  }

  /// Whether the only slip is a first letter on the next key.
  package func isNextKeyAtStart(meaning key: Key) -> Bool {
    key.withLetters { meant in
      guard let first = typed.first,
        meant.first == first.keys.left || meant.first == first.keys.right
      else { return false }
      return meant.dropFirst().elementsEqual(typed.dropFirst().lazy.map(\.letter))
    }
  }

  /// The cost of the cheapest slips that make the typed word of another.
  package func cost(ofMeaning key: Key) -> Float {
    guard !isNextKeyAtStart(meaning: key) else { return Self.nextKeyAtStart }
    return key.withLetters { meant in
      let cellCount = (meant.count + 1) * (typed.count + 1)
      return withUnsafeTemporaryAllocation(of: Float.self, capacity: cellCount) { costs in
        typed.withUnsafeBufferPointer { Self.fill(costs, typed: $0, meant: meant) }
        return costs[cellCount - 1] + (meant.first == typed.first?.letter ? 0 : Self.firstLetter)
      }
    }
  }

  /// Each cell is for some first letters of the meant word, and some of the typed one.
  private static func fill(
    _ costs: UnsafeMutableBufferPointer<Float>, typed: UnsafeBufferPointer<Typed>,
    meant: UnsafeBufferPointer<UInt32>
  ) {
    let (width, sounds) = (typed.count + 1, Respellings.all)
    costs[0] = 0
    for column in typed.indices { costs[column + 1] = costs[column] + typed[column].costAsExtra }
    for row in meant.indices {
      let (letter, before) = (meant[row], row > 0 ? meant[row - 1] : nil)
      let omission = before == letter ? halfOfDouble : omission
      let (respellings, start) = (sounds.meant.ending(in: before, letter), (row + 1) * width)
      costs[start] = costs[start - width] + omission
      for column in typed.indices {
        let (cell, own) = (start &+ column &+ 1, typed[column])
        var best = min(costs[cell &- width] + omission, costs[cell &- 1] + own.costAsExtra)
        best = min(best, costs[cell &- width &- 1] + cost(of: own, for: letter))
        if column > 0, before == own.letter, letter == typed[column &- 1].letter {
          best = min(best, costs[cell &- 2 &* width &- 2] + swap)
        }
        var shared = respellings & own.respellings
        while shared != 0 {
          let bit = shared.trailingZeroBitCount
          let from = cell - sounds.meant.length(of: bit) * width - sounds.typed.length(of: bit)
          (best, shared) = (min(best, costs[from] + respelling), shared & (shared - 1))
        }
        costs[cell] = best
      }
    }
  }

  private static func cost(of typed: Typed, for meant: UInt32) -> Float {
    guard typed.letter != meant else { return 0 }
    guard !isVowel(typed.letter) || !isVowel(meant) else { return 9 }
    let soundsAlike = typed.soundAlikes >> (meant &- 0x61) & 1 == 1
    return soundsAlike || meant == typed.keys.left || meant == typed.keys.right ? 10 : 16
  }

  private static func isVowel(_ letter: UInt32) -> Bool {
    switch Unicode.Scalar(letter) ?? " " {
    case "a", "e", "i", "o", "u", "y", "å", "ä", "ö", "æ", "ø", "ı": true
    case "а", "е", "и", "о", "у", "ы", "э", "ю", "я", "і": true
    case "α", "ε", "η", "ι", "ο", "υ", "ω": true
    default: false
    }
  }
}

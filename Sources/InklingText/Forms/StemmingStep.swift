/// A set of rewrites of a word's ending, of which a stemmer makes at most one.
final class StemmingStep: Sendable, ExpressibleByArrayLiteral {
  /// Some endings that are all rewritten alike.
  struct Rule {
    fileprivate let rewrites: [Rewrite]

    /// Replaces any of `endings`, which spaces part, if at least `root` letters come before it.
    static func replace(_ endings: String, with replacement: String, root: Int = 3) -> Rule {
      Rule(
        rewrites: endings.split(separator: " ").map {
          Rewrite(ending: Key($0.utf8), replacement: Key(replacement.utf8), shortestRoot: root)
        })
    }

    /// Removes any of `endings`, which spaces part, if at least `root` letters come before it.
    static func remove(_ endings: String, root: Int = 3) -> Rule {
      replace(endings, with: "", root: root)
    }

    /// The rules that `rule` makes for each of `letters`.
    static func each(of letters: String, _ rule: (Character) -> Rule) -> Rule {
      Rule(rewrites: letters.flatMap { rule($0).rewrites })
    }
  }

  /// All of them by the last byte of their ending, the longest ending first.
  private let byLastByte: [[Rewrite]]
  /// The most bytes at the end of a word that it can change.
  let mostChanged: Int
  /// Those that put nothing in the ending's place.
  let removals: [Rewrite]
  /// The others, by the last byte of their replacement.
  private let replacements: [[Rewrite]]

  init(arrayLiteral rules: Rule...) {
    func table(of rewrites: [Rewrite], by key: (Rewrite) -> Key) -> [[Rewrite]] {
      var table = [[Rewrite]](repeating: [], count: 256)
      for rewrite in rewrites { table[Int(key(rewrite).last ?? 0)].append(rewrite) }
      return table
    }
    let rewrites = rules.flatMap(\.rewrites).sorted { $0.ending.count > $1.ending.count }
    byLastByte = table(of: rewrites, by: \.ending)
    mostChanged = rewrites.map(\.changedCount).max() ?? 0
    removals = rewrites.filter(\.replacement.isEmpty)
    replacements = table(of: rewrites.filter { !$0.replacement.isEmpty }, by: \.replacement)
  }

  /// The rewrites whose ending has the word's last byte, the longest ending first.
  func candidates(for word: Key) -> [Rewrite] { byLastByte[Int(word.last ?? 0)] }

  /// The rewrites whose replacement has the word's last byte.
  func replacements(endingAs word: Key) -> [Rewrite] {
    word.isEmpty ? [] : replacements[Int(word[word.count - 1])]
  }

  /// The most bytes at the end of a word that this step might have changed.
  func changedCount(atEndOf word: Key) -> Int {
    replacements(endingAs: word).reduce(0) {
      $1.changedCount > $0 && word.ends(with: $1.replacement) ? $1.changedCount : $0
    }
  }
}

/// One ending, and what takes its place.
final class Rewrite: Sendable {
  let ending: Key
  let replacement: Key
  /// The fewest letters that must come before the ending.
  let shortestRoot: Int
  /// The number of bytes at the end of the replacement that are not as in the ending.
  let changedCount: Int

  fileprivate init(ending: Key, replacement: Key, shortestRoot: Int) {
    (self.ending, self.replacement, self.shortestRoot) = (ending, replacement, shortestRoot)
    var shared = zip(ending, replacement).prefix(while: ==).count
    while shared < replacement.count, !replacement[shared].startsScalar { shared -= 1 }
    changedCount = replacement.count - shared
  }

  func applies(to word: Key) -> Bool { hasRoot(word, before: ending) }

  func apply(to word: inout Key) { word.replaceLast(ending.count, with: replacement) }

  /// What it might have made a word from.
  func source(of word: Key) -> Key? {
    hasRoot(word, before: replacement)
      ? word.part(upTo: word.count - replacement.count) + ending : nil
  }

  private func hasRoot(_ word: Key, before tail: Key) -> Bool {
    word.ends(with: tail) && word.letterCount - tail.letterCount >= shortestRoot
  }
}

extension Key {
  @inline(__always)
  mutating func replaceLast(_ count: Int, with tail: Key) {
    removeLast(count)
    append(contentsOf: tail)
  }
}

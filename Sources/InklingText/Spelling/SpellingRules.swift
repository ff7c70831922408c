/// Some letters that are written in place of each other, and the places at which they are.
struct SpellingRules: Sendable {
  struct Rule: Sendable {
    /// The spellings, which spaces part.
    let spellings: String
    /// The fewest bytes that come before them.
    var root: Int = 0
    /// What must come next, parted by spaces. A full stop is the end of the word.
    var before: String = ""
  }

  private struct Rewrite {
    let from: Key
    let to: Key
    let root: Int
    let tails: [Key]
  }

  private static let end: Key = Key(".".utf8)

  /// By the first byte of what they replace.
  private let rewrites: [[Rewrite]]

  init(_ rules: [Rule]) {
    var rewrites = [[Rewrite]](repeating: [], count: 256)
    for rule in rules {
      let (spellings, tails) = (Key.list(rule.spellings), Key.list(rule.before))
      for from in spellings {
        for to in spellings where to != from {
          rewrites[Int(from[0])].append(Rewrite(from: from, to: to, root: rule.root, tails: tails))
        }
      }
    }
    self.rewrites = rewrites
  }

  /// Visits each other spelling of the letters at an offset of a word, with the offset after them.
  func forEachRewrite(of key: Key, at offset: Int, _ visit: (Key, _ end: Int) throws -> Void)
    rethrows
  {
    let rest = key.part(from: offset)
    for rewrite in rewrites[Int(key[offset])]
    where offset >= rewrite.root && rest.starts(with: rewrite.from) {
      let tail = rest.part(from: rewrite.from.count) + Self.end
      guard rewrite.tails.isEmpty || rewrite.tails.contains(where: { tail.starts(with: $0) }) else {
        continue
      }
      try visit(rewrite.to, offset + rewrite.from.count)
    }
  }
}

extension [Key: [Key]] {
  /// For each word of some groups, the others. Spaces part the groups, and slashes their words.
  init(groups: String) {
    self = [:]
    for group in Key.list(groups) {
      let words = group.split(separator: UInt8(ascii: "/")).map { Key($0) }
      for word in words { self[word, default: []] += words.filter { $0 != word } }
    }
  }
}

import InklingSQLite
import InklingText

/// Every word in the index, in order. It lives in the file and changes in the same transaction as
/// the records, so opening an index loads nothing and other processes see it at once.
struct Lexicon: WordList {
  static let definition: String = """
    CREATE TABLE lexicon(first BLOB NOT NULL, digest INTEGER NOT NULL, words BLOB NOT NULL);
    CREATE UNIQUE INDEX lexicon_order ON lexicon(first, digest);
    """

  let connection: Connection
  let cache: BlockCache
  let generation: Int64

  /// How often a word occurs.
  func counts(of key: Key) throws -> LexiconEntry.Counts {
    try block(holding: key)?.counts(of: key) ?? LexiconEntry.Counts()
  }

  /// How often the words of a pattern occur in all, if one block has them.
  func fewOccurrences(of pattern: Pattern) throws -> Int? {
    guard pattern.extent == .prefix else { return try counts(of: pattern.key).sum }
    guard let block = try block(reaching: pattern.key) else { return 0 }
    guard !block.lastWord.starts(with: pattern.key) else { return nil }
    return try block.occurrences(startingWith: pattern.key)
  }

  /// The words that begin with `prefix`.
  func entries(startingWith prefix: Key) throws -> [LexiconEntry] {
    try blocks(startingWith: prefix).flatMap { try $0.entries(startingWith: prefix) }
  }

  /// How often the words of a pattern occur in all, up to ``Thresholds/commonWord``.
  func occurrences(of pattern: Pattern) throws -> Int {
    let most = Thresholds.commonWord
    if let few = try fewOccurrences(of: pattern) { return min(few, most) }
    var (sum, seen) = (0, 0)
    // The first few blocks nearly always settle it.
    for limit: Int64 in [8, -1] {
      let blocks = try blocks(startingWith: pattern.key, limit: limit)
      for block in blocks.dropFirst(seen) where sum < most {
        sum += try block.occurrences(startingWith: pattern.key)
      }
      seen = blocks.count
      guard sum < most, seen >= limit else { break }
    }
    return min(sum, most)
  }

  /// The words that have `key` after their first letter.
  ///
  /// - Complexity: It reads every word.
  func words(containing key: Key) throws -> [Key] {
    var words: [Key] = []
    for block in try blocks(startingWith: Key()) {
      try Task.checkCancellation()
      // Where the first `key` in the last word ends. A word that shares that much has it too.
      var end = Int.max
      block.walk { word, _, shared in
        if end > shared {
          end =
            stride(from: max(shared, key.count) + 1, through: word.count, by: 1).first { end in
              key.indices.reversed().allSatisfy { word[end - key.count + $0] == key[$0] }
            } ?? .max
        }
        if end <= word.count { words.append(Key(word)) }
        return nil
      }
    }
    return words
  }

  /// Whether any word satisfies a pattern of a whole word or a prefix, as far as the letters that the
  /// lexicon keeps can tell.
  func contains(_ pattern: Pattern) throws -> Bool {
    let presence = try presence(of: pattern.key.firstLetters(maximumKeyLength))
    return pattern.extent == .prefix ? presence != .absent : presence == .word
  }

  func presence(of key: Key) throws -> Presence {
    guard let found = try block(reaching: key)?.firstWord(startingWith: key) else { return .absent }
    return found.word.count == key.count ? .word : .prefixOnly
  }

  func nextBytes(after prefix: Key) throws -> NextBytes {
    try block(reaching: prefix)?.nextBytes(after: prefix) ?? .none
  }

  /// The narrowest pattern that has the same words as another, or `nil` if it has none. The
  /// prefixes of a word that is being typed soon all come to one.
  func narrowest(_ pattern: Pattern) throws -> Pattern? {
    guard pattern.extent == .prefix, pattern.key.count < maximumKeyLength else {
      return try contains(pattern) ? pattern : nil
    }
    return try block(reaching: pattern.key)?.completion(of: pattern.key)
  }

  /// The blocks that may hold words that begin with `prefix`.
  func blocks(startingWith prefix: Key, limit: Int64 = -1) throws -> [LexiconBlock] {
    // No byte of UTF-8 is 0xFF.
    let later = try connection.all(
      "SELECT digest, rowid FROM lexicon WHERE first > ?1 AND first < ?2 ORDER BY first LIMIT ?3",
      .key(prefix), .key(prefix + [0xFF]), .integer(limit), read: block(at:))
    return try block(holding: prefix).map { [$0] + later } ?? later
  }

  /// Visits every block, with the word under which it is filed.
  func forEachBlock(_ visit: (_ first: Key, [LexiconEntry]) throws -> Void) throws {
    try connection.withRows("SELECT digest, rowid, first FROM lexicon") { rows in
      while try rows.next() { try visit(rows.key(2), block(at: rows).entries()) }
    }
  }

  /// The last block that is filed under `key` or before it.
  private func block(holding key: Key) throws -> LexiconBlock? {
    try cache.block(spanning: key, generation: generation) {
      try connection.first(
        "SELECT digest, rowid FROM lexicon WHERE first <= ?1 ORDER BY first DESC LIMIT 1",
        .key(key), read: block(at:))
    }
  }

  /// The block with the first word that does not come before `key`.
  private func block(reaching key: Key) throws -> LexiconBlock? {
    if let block = try block(holding: key), key <= block.lastWord { return block }
    return try connection.first(
      "SELECT digest, rowid FROM lexicon WHERE first > ?1 ORDER BY first LIMIT 1", .key(key),
      read: block(at:))
  }

  private func block(at row: Statement) throws -> LexiconBlock {
    try cache.block(digest: row.integer(0)) {
      let sql = "SELECT words FROM lexicon WHERE rowid = ?1"
      return try connection.first(sql, .integer(row.integer(1))) { $0.bytes(0) } ?? []
    }
  }
}

import InklingSQLite
import InklingText

extension Lexicon {
  private typealias StoredBlock = (row: Int64, first: Key, block: LexiconBlock)

  /// Adds a tally to the stored counts, rewriting only the blocks that it touches.
  func apply(_ tally: WordTally.Entries) throws {
    var changes = tally[...]
    while let key = changes.first?.key {
      let stored = try storedBlock(for: key)
      let next = try connection.first(
        "SELECT first FROM lexicon WHERE first > ?1 ORDER BY first LIMIT 1",
        .key(stored?.first ?? key)
      ) { $0.key(0) }
      let count =
        changes.dropFirst().prefix { entry in next.map { entry.key < $0 } ?? true }.count + 1
      try apply(changes.prefix(count), to: stored)
      changes = changes.dropFirst(count)
    }
  }

  func removeAll() throws { try connection.run("DELETE FROM lexicon") }

  private func apply(_ changes: some Sequence<LexiconEntry>, to stored: StoredBlock?) throws {
    guard let stored, let bytes = try stored.block.recounted(by: changes) else {
      return try store(Self.merge(stored?.block.entries() ?? [], changes), replacing: stored?.row)
    }
    try connection.run(
      "UPDATE lexicon SET digest = ?2, words = ?3 WHERE rowid = ?1", .integer(stored.row),
      .integer(Digest(bytes).value), .blob(bytes))
  }

  /// The block in which a word belongs: the last that starts at or before it, or else the first.
  private func storedBlock(for key: Key) throws -> StoredBlock? {
    func read(_ row: Statement) throws -> StoredBlock {
      let bytes = row.bytes(3)
      guard Digest(bytes).value == row.integer(2) else { throw SearchError.malformedData }
      return (row.integer(0), row.key(1), try LexiconBlock(bytes: bytes))
    }
    let select = "SELECT rowid, first, digest, words FROM lexicon"
    return try connection.first(
      "\(select) WHERE first <= ?1 ORDER BY first DESC LIMIT 1", .key(key), read: read)
      ?? connection.first("\(select) ORDER BY first LIMIT 1", read: read)
  }

  private func store(_ entries: [LexiconEntry], replacing row: Int64?) throws {
    if let row { try connection.run("DELETE FROM lexicon WHERE rowid = ?1", .integer(row)) }
    let blockCount = (entries.count + LexiconBlock.capacity - 1) / LexiconBlock.capacity
    for block in 0..<blockCount {
      let start = entries.count * block / blockCount
      let bytes = LexiconBlock.encode(entries[start..<entries.count * (block + 1) / blockCount])
      try connection.run(
        "INSERT INTO lexicon(rowid, first, digest, words) VALUES (?1, ?2, ?3, ?4)",
        row.flatMap { block == 0 ? .integer($0) : nil } ?? .null, .key(entries[start].key),
        .integer(Digest(bytes).value), .blob(bytes))
    }
  }

  private static func merge(
    _ entries: [LexiconEntry], _ changes: some Sequence<LexiconEntry>
  ) -> [LexiconEntry] {
    var merged: [LexiconEntry] = []
    var rest = entries[...]
    for var change in changes {
      while let entry = rest.first, entry.key <= change.key {
        if entry.key == change.key { change.counts += entry.counts } else { merged.append(entry) }
        rest.removeFirst()
      }
      if !change.counts.isZero { merged.append(change) }
    }
    return merged + rest
  }
}

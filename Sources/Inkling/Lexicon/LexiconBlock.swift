import InklingText

/// A run of words in order, each stored as what it adds to the one before.
///
/// The bytes are: the number of words less one; for each word the length that it shares with the
/// previous word; for each the length of the rest, less one; those rests; and two counts for each.
/// The lengths come first so that a search can skip words without touching their letters.
final class LexiconBlock: Sendable {
  static let capacity: Int = 256

  let bytes: [UInt8]
  let count: Int
  private let countsStart: Int

  /// Checks every length, so that reading the block later cannot go out of bounds.
  init(bytes: [UInt8]) throws {
    let count = Int(bytes.first ?? 0) + 1
    guard bytes.count > 2 * count else { throw SearchError.malformedData }
    var (end, length) = (1 + 2 * count, 0)
    for index in 0..<count {
      let (shared, added) = (Int(bytes[1 + index]), Int(bytes[1 + count + index]) + 1)
      guard shared <= length else { throw SearchError.malformedData }
      length = shared + added
      end += added
    }
    guard end < bytes.count else { throw SearchError.malformedData }
    (self.bytes, self.count, self.countsStart) = (bytes, count, end)
  }

  /// Encodes from one to ``capacity`` entries that are in order.
  static func encode(_ entries: ArraySlice<LexiconEntry>) -> [UInt8] {
    var (shared, added, letters, counts) = ([UInt8](), [UInt8](), [UInt8](), [UInt8]())
    var previous = Key()
    for entry in entries {
      let length = min(zip(previous, entry.key).prefix(while: ==).count, entry.key.count - 1)
      shared.append(UInt8(truncatingIfNeeded: length))
      added.append(UInt8(truncatingIfNeeded: entry.key.count - length - 1))
      letters += entry.key[length...]
      counts.append(varint: UInt64(UInt32(bitPattern: entry.counts.title)))
      counts.append(varint: UInt64(UInt32(bitPattern: entry.counts.rest)))
      previous = entry.key
    }
    return [UInt8(truncatingIfNeeded: entries.count - 1)] + shared + added + letters + counts
  }

  /// Visits the words in order. `visit` is told how many bytes each shares with the last one that
  /// it saw, and answers with the length of a prefix whose other words it does not want to see.
  func walk(_ visit: (_ word: Key, _ index: Int, _ shared: Int) -> Int?) {
    var word = Key()
    word.reserveCapacity(32)
    bytes.withUnsafeBufferPointer { bytes in
      var (start, unwanted) = (1 + 2 * count, Int.max)
      for index in 0..<count {
        let shared = Int(bytes[1 &+ index])
        let end = start &+ Int(bytes[1 &+ count &+ index]) &+ 1
        if shared < unwanted {
          word.removeLast(word.count - shared)
          word.append(contentsOf: UnsafeBufferPointer(rebasing: bytes[start..<end]))
          unwanted = visit(word, index, shared) ?? .max
        }
        start = end
      }
    }
  }

  /// The entries whose words begin with `prefix`, or only the one that equals it.
  func entries(startingWith prefix: Key = [], isWhole: Bool = false) throws -> [LexiconEntry] {
    var keys: [Key] = []
    var first = 0
    walk { word, index, _ in
      var agreed = 0
      while agreed < min(word.count, prefix.count), word[agreed] == prefix[agreed] { agreed += 1 }
      guard agreed == prefix.count else {
        return agreed < word.count && word[agreed] > prefix[agreed] ? 0 : agreed + 1
      }
      if keys.isEmpty { first = index }
      if !isWhole || word.count == agreed { keys.append(word.withUnsafeBufferPointer(Array.init)) }
      return isWhole ? 0 : nil
    }
    guard !keys.isEmpty else { return [] }
    var reader = ByteReader(bytes, from: countsStart)
    for _ in 0..<2 * first { _ = try reader.varint() }
    return try keys.map { key in
      let (title, rest) = (try reader.varint(), try reader.varint())
      let counts = LexiconEntry.Counts(
        title: Int32(truncatingIfNeeded: title), rest: Int32(truncatingIfNeeded: rest))
      return LexiconEntry(key: key, counts: counts)
    }
  }
}

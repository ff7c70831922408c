import InklingText

/// A run of words in order, each stored as what it adds to the one before.
///
/// The bytes are: the number of words less one; for each word the length that it shares with the
/// previous word; for each the length of the rest, less one; those rests; and two counts for each.
/// The lengths come first so that a search can skip words without touching their letters.
final class LexiconBlock: Sendable {
  /// So many of the longest words still have offsets of 16 bits.
  static let capacity: Int = 248

  static let longestWord: Int = 512

  let bytes: [UInt8]
  /// Where the rest of each word begins, and then where the counts do.
  let starts: [UInt16]
  /// For each word, the next that shares no more with the word before it than this one does. The
  /// words between the two all have this word's first added byte.
  let siblings: [UInt8]
  let firstWord: Key
  let lastWord: Key

  var wordCount: Int { starts.count - 1 }
  var size: Int { bytes.count + starts.count * 2 + siblings.count }

  /// Checks every length, so that reading the block later cannot go out of bounds.
  init(bytes: [UInt8]) throws {
    let count = Int(bytes.first ?? 0) + 1
    guard count <= Self.capacity, bytes.count > 2 * count else { throw SearchError.malformedData }
    var starts: [UInt16] = []
    starts.reserveCapacity(count + 1)
    var (end, length) = (1 + 2 * count, 0)
    for index in 0..<count {
      let (shared, added) = (Int(bytes[1 + index]), Int(bytes[1 + count + index]) + 1)
      guard shared <= length else { throw SearchError.malformedData }
      starts.append(UInt16(truncatingIfNeeded: end))
      length = shared + added
      end += added
    }
    guard end < bytes.count, end <= UInt16.max else { throw SearchError.malformedData }
    starts.append(UInt16(truncatingIfNeeded: end))
    // Each letter of the last word was added by the last word that does not share it.
    var lastWord = Key(repeating: 0, count: length)
    for index in (0..<count).reversed() where Int(bytes[1 + index]) < length {
      let shared = Int(bytes[1 + index])
      for offset in shared..<length {
        lastWord[offset] = bytes[Int(starts[index]) + offset - shared]
      }
      length = shared
    }
    (self.bytes, self.starts, self.lastWord) = (bytes, starts, lastWord)
    firstWord = Key(bytes[Int(starts[0])..<Int(starts[1])])
    siblings = Self.siblings(sharing: bytes[1...count])
  }

  private static func siblings(sharing shared: ArraySlice<UInt8>) -> [UInt8] {
    var siblings = [UInt8](repeating: 0, count: shared.count)
    for index in siblings.indices.reversed() {
      var next = index + 1
      while next < siblings.count, shared[1 + next] > shared[1 + index] {
        next = Int(siblings[next])
      }
      siblings[index] = UInt8(next)
    }
    return siblings
  }

  /// Encodes from one to ``capacity`` entries that are in order.
  static func encode(_ entries: ArraySlice<LexiconEntry>) -> [UInt8] {
    var (shared, added, letters, counts) = ([UInt8](), [UInt8](), [UInt8](), [UInt8]())
    var previous = Key()
    for entry in entries {
      let length = min(previous.sharedCount(with: entry.key), entry.key.count - 1)
      shared.append(UInt8(truncatingIfNeeded: length))
      added.append(UInt8(truncatingIfNeeded: entry.key.count - length - 1))
      letters.append(key: entry.key.part(from: length))
      counts.append(counts: entry.counts)
      previous = entry.key
    }
    return [UInt8(truncatingIfNeeded: entries.count - 1)] + shared + added + letters + counts
  }

  /// Whether `key` is known to fall within the block, so that no other block has to be asked.
  func spans(_ key: Key) -> Bool { firstWord <= key && key <= lastWord }
}

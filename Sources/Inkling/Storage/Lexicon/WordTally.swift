import InklingText

/// A word, and how often it occurs in titles and in the other fields.
struct LexiconEntry: Equatable, Sendable {
  struct Counts: Equatable, Sendable {
    var title: Int32 = 0
    var rest: Int32 = 0

    var isZero: Bool { title == 0 && rest == 0 }
    var sum: Int { Int(title) + Int(rest) }

    static func += (counts: inout Counts, change: Counts) {
      counts.title &+= change.title
      counts.rest &+= change.rest
    }
  }

  let key: Key
  var counts: Counts
}

/// Changes to the counts of words, gathered so that each block of the lexicon is rewritten once.
///
/// It is asked once for every word that is indexed. A `Dictionary` of arrays took twice the time
/// and four times the memory.
struct WordTally: Sendable {
  /// The words whose counts changed, in order.
  struct Entries: RandomAccessCollection, Sendable {
    fileprivate let letters: [UInt8]
    fileprivate let slots: [Slot]

    var startIndex: Int { 0 }
    var endIndex: Int { slots.count }

    subscript(index: Int) -> LexiconEntry {
      LexiconEntry(key: Key(letters[slots[index].range]), counts: slots[index].counts)
    }
  }

  fileprivate struct Slot {
    /// Where the word is in ``letters``. Its length is 0 in a free slot.
    var start: UInt32 = 0
    var length: UInt16 = 0
    /// Some bits of its hash, which spare comparing most other words.
    var tag: UInt16 = 0
    var counts: LexiconEntry.Counts = LexiconEntry.Counts()

    var range: Range<Int> { Int(start)..<Int(start) + Int(length) }
  }

  /// It differs between processes, so that no set of words can be made to collide.
  private static let multiplier: UInt64 = .random(in: 0 ... .max) | 1

  private(set) var count: Int = 0
  private var letters: [UInt8] = []
  private var slots: [Slot] = []

  var entries: Entries {
    let sorted = letters.withUnsafeBufferPointer { letters in
      slots.filter { !$0.counts.isZero }.sorted {
        letters[$0.range].lexicographicallyPrecedes(letters[$1.range])
      }
    }
    return Entries(letters: letters, slots: sorted)
  }

  mutating func add(_ key: Key, isInTitle: Bool, count change: Int32) {
    if count * 4 >= slots.count * 3 { grow() }
    let (index, tag) = key.withBytes { place(of: $0.assumingMemoryBound(to: UInt8.self)) }
    if slots[index].length == 0 {
      slots[index] = Slot(start: UInt32(letters.count), length: UInt16(key.count), tag: tag)
      letters.append(key: key)
      count += 1
    }
    slots[index].counts += isInTitle ? LexiconEntry.Counts(title: change) : .init(rest: change)
  }

  /// The slot that has a word, or else the free one where it belongs.
  private func place(of key: UnsafeBufferPointer<UInt8>) -> (index: Int, tag: UInt16) {
    let (multiplier, mask) = (Self.multiplier, slots.count - 1)
    let hash = key.reduce(multiplier) { ($0 ^ $0 &>> 32 ^ UInt64($1)) &* multiplier }
    let tag = UInt16(truncatingIfNeeded: hash &>> 16)
    var index = Int(truncatingIfNeeded: hash &>> 32) & mask
    return letters.withUnsafeBufferPointer { letters in
      while slots[index].length != 0,
        slots[index].tag != tag || !letters[slots[index].range].elementsEqual(key)
      { index = (index &+ 1) & mask }
      return (index, tag)
    }
  }

  private mutating func grow() {
    let old = slots
    slots = Array(repeating: Slot(), count: max(old.count * 2, 64))
    for slot in old where slot.length != 0 {
      let index = letters.withUnsafeBufferPointer {
        place(of: UnsafeBufferPointer(rebasing: $0[slot.range])).index
      }
      slots[index] = slot
    }
  }
}

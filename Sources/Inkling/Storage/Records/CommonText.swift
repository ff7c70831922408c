/// Builds a compression dictionary from the stretches of bytes that several records share. It holds
/// nothing else, so text that is private to one record never ends up in it.
///
/// Text is compared by *shingles*, which are runs of six bytes.
enum CommonText {
  /// A table of shingles, each with the number of records that have it.
  private struct Counts {
    struct Slot {
      var shingle: UInt64 = 0
      var records: Int32 = 0
      var lastRecord: Int32 = 0
    }

    /// The hash multiplier. It is random, so that no text can be crafted to cause collisions.
    private let multiplier: UInt64 = .random(in: 0 ... .max) | 1
    private var bits: Int = 10
    private var count: Int = 0
    private(set) var slots: [Slot] = Array(repeating: Slot(), count: 1 << 10)

    /// Notes that `record` has a shingle. Records are numbered from 1, and all the shingles of one
    /// must be added before those of the next.
    mutating func add(_ shingle: UInt64, of record: Int32) {
      let index = index(of: shingle)
      let slot = slots[index]
      guard slot.lastRecord != record else { return }
      slots[index] = Slot(shingle: shingle, records: slot.records + 1, lastRecord: record)
      if slot.records == 0 { count += 1 }
      if count * 4 > slots.count * 3 { grow() }
    }

    /// The slot that has a shingle, or else the free one where it belongs.
    func index(of shingle: UInt64) -> Int {
      var index = Int(truncatingIfNeeded: (shingle &* multiplier) &>> UInt64(64 - bits))
      while slots[index].lastRecord != 0, slots[index].shingle != shingle {
        index = (index &+ 1) & (slots.count &- 1)
      }
      return index
    }

    private mutating func grow() {
      bits += 1
      let old = exchange(&slots, with: Array(repeating: Slot(), count: 1 << bits))
      for slot in old where slot.records != 0 { slots[index(of: slot.shingle)] = slot }
    }
  }

  /// Common shingles that overlap or adjoin in one sample.
  private struct Stretch {
    let sample: Int
    var offsets: Range<Int>
    /// The records that have each of its shingles, added up.
    var uses: Int = 0

    var usesPerByte: Double { Double(uses) / Double(offsets.count + 1) }
  }

  private static let shingleLength: Int = 6
  /// A shingle is common if at least this many of the sampled records have it.
  private static let fewestRecords: Int = 4
  /// The byte between two stretches in a dictionary. It never occurs in UTF-8, and shingles do not
  /// span it.
  private static let separator: UInt8 = 0xFF

  /// Builds a dictionary of at most `capacity` bytes from the commonest shingles in `samples`,
  /// using each shingle once. The most used stretches come last, where they take the fewest bits to
  /// refer to.
  static func dictionary(of samples: [[UInt8]], capacity: Int) -> [UInt8] {
    var counts = Counts()
    for (record, sample) in zip(Int32(1)..., samples) {
      forEachShingle(in: sample) { shingle, _ in counts.add(shingle, of: record) }
    }
    // Overlapping shingles add one byte each, and the first of a stretch adds seven. On average a
    // shingle takes about two bytes of the dictionary.
    let common = counts.slots.filter { $0.records >= fewestRecords }.sorted {
      ($1.records, $0.shingle) < ($0.records, $1.shingle)
    }
    var isUnused = [Bool](repeating: false, count: counts.slots.count)
    for slot in common.prefix(capacity / 2) { isUnused[counts.index(of: slot.shingle)] = true }
    var stretches: [Stretch] = []
    for (number, sample) in samples.enumerated() {
      var copied = -1
      forEachShingle(in: sample) { shingle, end in
        let (index, start) = (counts.index(of: shingle), end - shingleLength)
        guard exchange(&isUnused[index], with: false) else { return }
        if copied < start { stretches.append(Stretch(sample: number, offsets: start..<end)) }
        let last = stretches.count - 1
        stretches[last].offsets = stretches[last].offsets.lowerBound..<end
        stretches[last].uses += Int(counts.slots[index].records)
        copied = end
      }
    }
    var dictionary: [UInt8] = []
    for stretch in stretches.sorted(by: { $0.usesPerByte < $1.usesPerByte }) {
      dictionary.append(separator)
      dictionary += samples[stretch.sample][stretch.offsets]
    }
    return Array(dictionary.suffix(capacity))
  }

  /// Visits each shingle with the offset of its end.
  @inline(__always)
  static func forEachShingle(in bytes: [UInt8], _ visit: (UInt64, _ end: Int) -> Void) {
    var (shingle, length) = (UInt64(0), 0)
    for (offset, byte) in bytes.enumerated() {
      shingle = (shingle << 8 | UInt64(byte)) & (1 << (8 * shingleLength) - 1)
      length = byte == separator ? 0 : length + 1
      if length >= shingleLength { visit(shingle, offset + 1) }
    }
  }
}

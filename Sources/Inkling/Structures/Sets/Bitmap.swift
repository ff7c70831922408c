private import InklingBits

/// A bit for each record number, the lowest first.
struct Bitmap: Sendable {
  private(set) var words: [UInt64]

  init(words: [UInt64]) { self.words = words }

  /// A bitmap without members, for the numbers below `end`.
  init(end: Int) { words = Array(repeating: 0, count: (end + 63) / 64) }

  /// Takes numbers that are in rising order.
  init(sorted numbers: some BidirectionalCollection<RecordNumber>) {
    self.init(end: numbers.last.map { Int($0) + 1 } ?? 0)
    words.withUnsafeMutableBufferPointer { words in
      // The word in the making is kept at hand, since reading back what was just stored is slow.
      var (index, word): (Int, UInt64) = (0, 0)
      for number in numbers {
        word = word & (0 &- (Int(number / 64) == index ? 1 : 0)) | 1 &<< UInt64(number)
        index = Int(number / 64)
        words[index] = word
      }
    }
  }

  /// The number of members. It takes counting them.
  var count: Int { inkling_bits_count(words, words.count) }

  /// One more than the highest member, or 0.
  var end: Int {
    words.lastIndex { $0 != 0 }.map { $0 * 64 + words[$0].bitWidthInUse } ?? 0
  }

  @inline(__always)
  func contains(_ number: RecordNumber) -> Bool {
    let word = Int(number / 64)
    return word < words.count && words[word] &>> UInt64(number) & 1 == 1
  }

  /// Makes room for the numbers below `end`.
  mutating func extend(to end: Int) {
    words += repeatElement(0, count: max(0, (end + 63) / 64 - words.count))
  }

  /// Adds numbers that the bitmap has room for, and returns how many are new.
  mutating func insert(_ numbers: [RecordNumber]) -> Int {
    words.withUnsafeMutableBufferPointer { words in
      numbers.reduce(0) { added, number in
        defer { words[Int(number / 64)] |= 1 &<< UInt64(number) }
        return added &+ Int(~words[Int(number / 64)] &>> UInt64(number) & 1)
      }
    }
  }

  /// The same for the members of another bitmap.
  mutating func insert(_ other: Bitmap) -> Int {
    let count = min(words.count, other.words.count)
    return inkling_bits_add(&words, other.words, count)
  }

  /// Removes numbers, and returns how many were members.
  mutating func remove(_ numbers: [RecordNumber]) -> Int {
    let members = numbers.filter { contains($0) }
    guard !members.isEmpty else { return 0 }
    words.withUnsafeMutableBufferPointer { words in
      for number in members { words[Int(number / 64)] &= ~(1 &<< UInt64(number)) }
    }
    return members.count
  }

  /// The members that another bitmap has too, or those that it lacks, and their number.
  func selecting(_ other: Bitmap, members: Bool) -> (bitmap: Bitmap, count: Int) {
    let shared = min(words.count, other.words.count)
    let (length, flip): (Int, UInt64) = members ? (shared, 0) : (words.count, .max)
    var count = 0
    let selected = [UInt64](unsafeUninitializedCapacity: length) { output, written in
      count = inkling_bits_mask(words, other.words, flip, shared, output.baseAddress)
      let rest = UnsafeMutableBufferPointer(rebasing: output[shared..<length])
      _ = rest.initialize(fromContentsOf: words[shared..<length])
      count += inkling_bits_count(rest.baseAddress, rest.count)
      written = length
    }
    return (Bitmap(words: selected), count)
  }

  /// The members, of which there must be `count`.
  func numbers(count: Int) -> [RecordNumber] {
    guard count > 0 else { return [] }
    return [RecordNumber](unsafeUninitializedCapacity: count + inkling_bits_slack) {
      $1 = inkling_bits_list(words, 0, words.count, $0.baseAddress)
    }
  }

  /// Visits the members of some words at a time, unless there are none.
  @inline(__always)
  func forEachRun(
    ofWords length: Int, _ visit: (_ run: Int, UnsafeBufferPointer<RecordNumber>) throws -> Void
  ) rethrows {
    let buffer = UnsafeMutableBufferPointer<RecordNumber>.allocate(
      capacity: min(length, words.count) * 64 + inkling_bits_slack)
    defer { buffer.deallocate() }
    for start in stride(from: 0, to: words.count, by: length) {
      let count = inkling_bits_list(
        words, start, min(start + length, words.count), buffer.baseAddress)
      if count > 0 { try visit(start / length, UnsafeBufferPointer(rebasing: buffer[..<count])) }
    }
  }
}

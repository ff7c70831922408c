extension LexiconBlock {
  /// A word on loan during a walk.
  typealias Word = UnsafeBufferPointer<UInt8>

  /// Visits the words in order. `visit` is told how many bytes each shares with the last one that
  /// it saw, and answers with the length of a prefix whose other words it does not want to see.
  ///
  /// `admits` is asked first, with that number and the byte that follows. If it refuses, no word
  /// that begins so is spelled out.
  @inline(__always)
  func walk(
    where admits: (_ shared: Int, _ next: UInt8) -> Bool = { _, _ in true },
    _ visit: (_ word: Word, _ index: Int, _ shared: Int) -> Int?
  ) {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.longestWord + 16) { word in
      bytes.withUnsafeBufferPointer { bytes in
        starts.withUnsafeBufferPointer { starts in
          siblings.withUnsafeBufferPointer { siblings in
            var index = 0
            while index < siblings.count {
              let (shared, start) = (Int(bytes[1 &+ index]), Int(starts[index]))
              guard admits(shared, bytes[start]) else {
                index = Int(siblings[index])
                continue
              }
              let added = Int(starts[index &+ 1]) &- start
              Self.copy(added, from: bytes, at: start, to: word, at: shared)
              let length = shared &+ added
              let unwanted = visit(Word(start: word.baseAddress, count: length), index, shared)
              index =
                unwanted.map { Self.index(after: index, sharingLessThan: $0, in: bytes) }
                ?? index &+ 1
            }
          }
        }
      }
    }
  }

  /// It may write 16 bytes where fewer are asked for, since that takes no loop.
  @inline(__always)
  private static func copy(
    _ count: Int, from bytes: UnsafeBufferPointer<UInt8>, at start: Int,
    to word: UnsafeMutableBufferPointer<UInt8>, at offset: Int
  ) {
    guard count <= 16, start &+ 16 <= bytes.count else {
      for index in 0..<count { word[offset &+ index] = bytes[start &+ index] }
      return
    }
    let run = UnsafeRawBufferPointer(bytes).loadUnaligned(
      fromByteOffset: start, as: SIMD16<UInt8>.self)
    UnsafeMutableRawBufferPointer(word).storeBytes(
      of: run, toByteOffset: offset, as: SIMD16<UInt8>.self)
  }

  /// The next word that shares fewer than `length` bytes with the one before it.
  @inline(__always)
  static func index(
    after start: Int, sharingLessThan length: Int, in bytes: UnsafeBufferPointer<UInt8>
  ) -> Int {
    var index = start &+ 1
    let count = Int(bytes[0]) &+ 1
    guard let limit = UInt8(exactly: length) else { return index }
    // Eight lengths at a time. The subtraction borrows into the high bit of the first that is less.
    while limit <= 128, index < count, index &+ 9 <= bytes.count {
      let lengths = UnsafeRawBufferPointer(bytes).loadUnaligned(
        fromByteOffset: 1 &+ index, as: UInt64.self
      ).littleEndian
      let less =
        (lengths &- UInt64(limit) &* 0x0101_0101_0101_0101) & ~lengths & 0x8080_8080_8080_8080
      guard less == 0 else { return min(count, index &+ less.trailingZeroBitCount &>> 3) }
      index = min(count, index &+ 8)
    }
    while index < count, bytes[1 &+ index] >= limit { index &+= 1 }
    return index
  }
}

/// A folded word, or a piece of one, as UTF-8.
///
/// Keys are bytes rather than strings because they are compared exactly and in SQLite's order. The
/// first 16 bytes are kept in two integers, so nearly every key is made, cut and compared without
/// an allocation.
@usableFromInline
package struct Key: Sendable {
  @inlinable static var inlineCapacity: Int { 16 }

  /// The first 16 bytes, the first in the highest bits, and zeros after the end.
  @usableFromInline var high: UInt64 = 0
  @usableFromInline var low: UInt64 = 0
  @usableFromInline var length: Int = 0
  /// The bytes after those. It is `nil` if there are none.
  @usableFromInline var overflow: [UInt8]?

  @inlinable package init() {}

  @inlinable package init(_ bytes: UnsafeRawBufferPointer) {
    var start: (UInt64, UInt64) = (0, 0)
    withUnsafeMutableBytes(of: &start) {
      $0.copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes.prefix(Self.inlineCapacity)))
    }
    (high, low, length) = (start.0.bigEndian, start.1.bigEndian, bytes.count)
    if length > Self.inlineCapacity { overflow = Array(bytes[Self.inlineCapacity...]) }
  }

  /// The bytes before an offset.
  @inlinable @inline(__always)
  package func part(upTo end: Int) -> Key {
    var part = self
    part.removeLast(length - end)
    return part
  }

  /// The bytes from an offset on.
  @inlinable @inline(__always)
  package func part(from start: Int) -> Key {
    precondition(start >= 0 && start <= length)
    guard length <= Self.inlineCapacity else { return longPart(from: start) }
    var part = Key()
    let bits = 8 &* start
    part.high = bits < 64 ? high << bits | low >> (64 &- bits) : low << (bits &- 64)
    (part.low, part.length) = (low << bits, length &- start)
    return part
  }

  /// Lends `body` the bytes in one piece.
  @inlinable package func withBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result)
    rethrows -> Result
  {
    try withUnsafeBytes(of: (high.bigEndian, low.bigEndian)) { start in
      guard let overflow else {
        return try body(UnsafeRawBufferPointer(rebasing: start[..<length]))
      }
      return try (start + overflow).withUnsafeBytes(body)
    }
  }

  @inlinable @inline(__always)
  package func starts(with other: Key) -> Bool {
    guard other.length <= length else { return false }
    let (highMask, lowMask) = Self.masks(forLength: other.length)
    guard high & highMask == other.high, low & lowMask == other.low else { return false }
    return other.overflow.map { overflow?.starts(with: $0) == true } ?? true
  }

  /// The number of bytes that both keys begin with.
  @inlinable package func sharedCount(with other: Key) -> Int {
    let bits =
      high != other.high
      ? (high ^ other.high).leadingZeroBitCount : 64 &+ (low ^ other.low).leadingZeroBitCount
    let most = Swift.min(length, other.length)
    var count = Swift.min(bits &>> 3, most)
    while count >= Self.inlineCapacity, count < most, self[count] == other[count] { count &+= 1 }
    return count
  }

  @inlinable @inline(__always)
  package func ends(with other: Key) -> Bool {
    other.length <= length
      && part(from: length &- other.length) == other
  }

  @usableFromInline func longPart(from start: Int) -> Key {
    withBytes { Key(UnsafeRawBufferPointer(rebasing: $0[start...])) }
  }

  /// The bits of the first `length` bytes.
  @inlinable @inline(__always) static func masks(forLength length: Int) -> (
    high: UInt64, low: UInt64
  ) {
    let partial = ~(UInt64.max &>> UInt64(truncatingIfNeeded: 8 &* length))
    return length < 8 ? (partial, 0) : length < 16 ? (.max, partial) : (.max, .max)
  }
}

extension Key: RandomAccessCollection, MutableCollection, RangeReplaceableCollection {
  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { length }
  @inlinable package var count: Int { length }

  @inlinable package subscript(index: Int) -> UInt8 {
    get {
      precondition(index >= 0 && index < length)
      guard index < Self.inlineCapacity else { return overflow?[index &- Self.inlineCapacity] ?? 0 }
      return UInt8(
        truncatingIfNeeded: (index < 8 ? high : low)
          &>> UInt64(truncatingIfNeeded: 56 &- 8 &* index))
    }
    set {
      let change = UInt64(self[index] ^ newValue) &<< UInt64(truncatingIfNeeded: 56 &- 8 &* index)
      switch index {
      case ..<8: high ^= change
      case ..<Self.inlineCapacity: low ^= change
      default: overflow?[index &- Self.inlineCapacity] = newValue
      }
    }
  }

  @inlinable package mutating func append(_ byte: UInt8) {
    let bits = UInt64(byte) &<< UInt64(truncatingIfNeeded: 56 &- 8 &* length)
    switch length {
    case ..<8: high |= bits
    case ..<Self.inlineCapacity: low |= bits
    case Self.inlineCapacity: overflow = [byte]
    default: overflow?.append(byte)
    }
    length &+= 1
  }

  @inlinable package mutating func append(contentsOf other: Key) {
    guard length &+ other.length <= Self.inlineCapacity else {
      for byte in other { append(byte) }
      return
    }
    let bits = 8 &* length
    high |= other.high >> bits
    low |= bits < 64 ? other.high << (64 &- bits) | other.low >> bits : other.high >> (bits &- 64)
    length &+= other.length
  }

  @inlinable @inline(__always)
  package mutating func removeLast(_ count: Int) {
    precondition(count >= 0 && count <= length)
    length &-= count
    guard length <= Self.inlineCapacity else {
      overflow?.removeLast(count)
      return
    }
    let masks = Self.masks(forLength: length)
    (high, low, overflow) = (high & masks.high, low & masks.low, nil)
  }

  @inlinable package mutating func replaceSubrange(
    _ range: Range<Int>, with bytes: some Collection<UInt8>
  ) {
    let rest = part(from: range.upperBound)
    removeLast(length - range.lowerBound)
    for byte in bytes { append(byte) }
    append(contentsOf: rest)
  }

  @inlinable package static func + (left: Key, right: Key) -> Key {
    var joined = left
    joined.append(contentsOf: right)
    return joined
  }
}

/// Keys are in the order of their bytes, which is SQLite's order for blobs.
extension Key: Hashable, Comparable {
  @inlinable package static func == (left: Key, right: Key) -> Bool {
    left.high == right.high && left.low == right.low && left.length == right.length
      && (left.length <= inlineCapacity || left.overflow == right.overflow)
  }

  @inlinable package static func < (left: Key, right: Key) -> Bool {
    guard left.high == right.high else { return left.high < right.high }
    guard left.low == right.low else { return left.low < right.low }
    guard let one = left.overflow, let other = right.overflow else {
      return left.length < right.length
    }
    return one.lexicographicallyPrecedes(other)
  }

  @inlinable package func hash(into hasher: inout Hasher) {
    hasher.combine(high)
    hasher.combine(low)
    overflow?.withUnsafeBytes { hasher.combine(bytes: $0) }
  }
}

extension Key: ExpressibleByArrayLiteral {
  @inlinable package init(arrayLiteral bytes: UInt8...) { self.init(bytes) }
}

extension [UInt8] {
  @inlinable package mutating func append(key: Key) { key.withBytes { append(contentsOf: $0) } }
}

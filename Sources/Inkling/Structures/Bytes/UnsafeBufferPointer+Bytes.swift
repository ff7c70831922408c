import Foundation

/// Ways to take many bytes at a time, where a collection's methods take one.
extension UnsafeBufferPointer<UInt8> {
  /// The eight bytes from an offset on, the first lowest, with zeros beyond the end.
  @inline(__always)
  func word(at offset: Int) -> UInt64 {
    guard offset &+ 8 <= count else {
      return self[Swift.min(offset, count)...].reversed().reduce(0) { $0 &<< 8 | UInt64($1) }
    }
    return UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self)
      .littleEndian
  }

  /// The first offset from `start` on that has a byte.
  func offset(of byte: UInt8, from start: Int) -> Int? {
    guard let baseAddress, (0..<count).contains(start),
      let found = memchr(baseAddress + start, Int32(byte), count - start)
    else { return nil }
    return UnsafeRawPointer(baseAddress).distance(to: UnsafeRawPointer(found))
  }

  /// Orders by length, and then by bytes. It is negative if this comes first, and 0 if they are equal.
  func shortlexOrder(to other: UnsafeBufferPointer<UInt8>) -> Int {
    guard count == other.count, let left = baseAddress, let right = other.baseAddress else {
      return count - other.count
    }
    return Int(memcmp(left, right, count))
  }
}

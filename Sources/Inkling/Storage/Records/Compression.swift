import Foundation
private import InklingZlibShim

/// Compresses and restores bytes in DEFLATE's format, with a preset dictionary.
///
/// One record is too short to compress well by itself, but it has much in common with the records
/// that the dictionary was sampled from.
final class Compression: @unchecked Sendable {
  /// The most of a dictionary that zlib uses.
  static let dictionaryCapacity: Int = 32 << 10

  let dictionary: [UInt8]
  /// The two deflaters are made at first use, since an index is often opened only to search. They
  /// are never changed afterwards.
  private let deflater: Locked<OpaquePointer?> = Locked(nil)
  private let shortDeflater: Locked<ShortDeflater?> = Locked(nil)

  init(dictionary: [UInt8]) { self.dictionary = dictionary }

  deinit { deflater.withLock { $0.map(inkling_zlib_deflater_close) } }

  /// The CRC-32 of some bytes, which may continue that of earlier ones.
  static func checksum(of bytes: some ContiguousBytes, after earlier: UInt32 = 0) -> UInt32 {
    bytes.withUnsafeBytes { inkling_zlib_checksum(earlier, $0.baseAddress, $0.count) }
  }

  /// The bytes compressed, if that makes them shorter.
  func compress(_ bytes: [UInt8]) -> [UInt8]? {
    guard bytes.count > ShortDeflater.longestInput else {
      let result = shortDeflater.withLock { deflater in
        let made = deflater ?? ShortDeflater(dictionary: dictionary)
        deflater = made
        return made
      }.compress(bytes)
      return result.count < bytes.count ? result : nil
    }
    let deflater = deflater.withLock { deflater in
      deflater = deflater ?? inkling_zlib_deflater_open(dictionary, dictionary.count)
      return deflater
    }
    guard let deflater else { return nil }
    let result = [UInt8](unsafeUninitializedCapacity: bytes.count) { output, count in
      count = inkling_zlib_deflate(
        deflater, bytes, bytes.count, output.baseAddress, bytes.count - 1)
    }
    return result.isEmpty ? nil : result
  }

  /// The `count` bytes that were compressed.
  func restore(_ bytes: ArraySlice<UInt8>, count: Int) throws -> [UInt8] {
    try Array(unsafeUninitializedCapacity: count) { output, written in
      let output = UnsafeMutableBufferPointer(rebasing: output[..<count])
      let isWhole = bytes.withUnsafeBufferPointer { inflate($0, into: output) }
      guard isWhole else { throw SearchError.malformedData }
      written = count
    }
  }

  private func inflate(
    _ input: UnsafeBufferPointer<UInt8>, into output: UnsafeMutableBufferPointer<UInt8>
  ) -> Bool {
    guard ShortInflater.canInflate(input) else {
      return inkling_zlib_inflate(
        dictionary, dictionary.count, input.baseAddress, input.count, output.baseAddress,
        output.count)
    }
    return dictionary.withUnsafeBufferPointer {
      ShortInflater.inflate(input, dictionary: $0, into: output)
    }
  }
}

/// What a vocabulary holds of a key.
package enum Presence {
  /// No word begins with the key.
  case absent
  /// Only longer words begin with it.
  case prefixOnly
  /// It is a word, and may begin others too.
  case word
}

/// The bytes that may come next after a prefix. It has every byte that does, and perhaps others.
package struct NextBytes {
  package static var any: NextBytes { NextBytes(bits: .max) }
  package static var none: NextBytes { NextBytes(bits: 0) }

  private var bits: UInt64

  package mutating func insert(_ byte: UInt8) { bits |= 1 &<< UInt64(byte) }

  package func contains(_ byte: UInt8) -> Bool { bits &>> UInt64(byte) & 1 == 1 }
}

/// The words in which the forms of a word are looked up.
package protocol WordList {
  /// It is asked about whole letters only.
  func presence(of key: Key) throws -> Presence

  func nextBytes(after prefix: Key) throws -> NextBytes
}

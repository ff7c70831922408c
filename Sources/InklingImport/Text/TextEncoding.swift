/// The encodings that a file may be saved in.
package enum TextEncoding: String, CaseIterable, Sendable {
  case utf8 = "utf-8"
  case utf16LittleEndian = "utf-16le"
  case utf16BigEndian = "utf-16be"
  case windows1252 = "windows-1252"

  var byteOrderMark: [UInt8] {
    switch self {
    case .utf8: [0xEF, 0xBB, 0xBF]
    case .utf16LittleEndian: [0xFF, 0xFE]
    case .utf16BigEndian: [0xFE, 0xFF]
    case .windows1252: []
    }
  }

  /// The encoding that the start of a file gives away: by a byte-order mark, or by the zero bytes
  /// that UTF-16 puts beside every ASCII character.
  init?(announcedBy start: [UInt8]) {
    let marked = Self.allCases.first { $0 != .windows1252 && start.starts(with: $0.byteOrderMark) }
    if let marked {
      self = marked
      return
    }
    let head = start.prefix(512)
    let zeros = head.indices.filter { head[$0] == 0 }
    let odd = zeros.count { !$0.isMultiple(of: 2) }
    if odd * 8 > head.count, odd * 10 > zeros.count * 9 {
      self = .utf16LittleEndian
    } else if (zeros.count - odd) * 8 > head.count, odd * 10 < zeros.count {
      self = .utf16BigEndian
    } else {
      return nil
    }
  }

  /// Tells UTF-8 from Windows-1252 by a stretch that is not all ASCII. Nil means it is neither.
  init?(guessedFrom bytes: [UInt8]) {
    let scalars = String(decoding: bytes, as: UTF8.self).unicodeScalars
    let broken = scalars.count { $0 == "\u{FFFD}" }
    // Text that is mostly UTF-8 is damaged UTF-8, which must be refused and not garbled.
    if bytes.validUTF8Count == bytes.count || scalars.count(where: { !$0.isASCII }) >= 2 * broken {
      self = .utf8
      return
    }
    // Western words have a marked letter here and there. Other scripts have little else.
    let runs = bytes.split { $0 < 0x80 }
    guard runs.count(where: { $0.count > 3 }) * 10 <= runs.count else { return nil }
    self = .windows1252
  }
}

/// An encoding that a file may be saved in.
package struct TextEncoding: Sendable, Hashable {
  package static let utf8: TextEncoding = TextEncoding(name: "utf-8")

  package let name: String
}

extension TextEncoding {
  /// Returns `nil` unless `iconv` knows the name. A slash in it would tell `iconv` to drop text.
  package init?(named name: String) {
    guard !name.isEmpty, !name.contains("/"), Converter(from: name) != nil else { return nil }
    self.name = name.lowercased()
  }

  /// The encoding of the byte-order mark that `bytes` start with, if they have one.
  init?(markedIn bytes: [UInt8]) {
    let marks: KeyValuePairs<String, [UInt8]> = [
      "utf-8": [0xEF, 0xBB, 0xBF], "utf-32le": [0xFF, 0xFE, 0, 0], "utf-32be": [0, 0, 0xFE, 0xFF],
      "utf-16le": [0xFF, 0xFE], "utf-16be": [0xFE, 0xFF],
    ]
    guard let mark = marks.first(where: { bytes.starts(with: $0.value) }) else { return nil }
    name = mark.key
  }
}

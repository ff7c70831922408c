/// Turns bytes into valid UTF-8. The encoding is that of the byte-order mark, or else the stated
/// one, or else UTF-8. It is never guessed.
struct TextDecoder {
  let stream: ByteStream
  private var encoding: TextEncoding?
  private var converter: Converter?
  /// Bytes not yet converted, such as a character that the end of a chunk cut in two.
  private var pending: [UInt8] = []

  init(_ stream: ByteStream, encoding: TextEncoding?) {
    (self.stream, self.encoding) = (stream, encoding)
  }

  /// The next stretch of text, which is empty only at the end.
  ///
  /// - Throws: On invalid bytes, but only after all the text before them has been returned.
  mutating func next() throws -> [UInt8] {
    let isFirst = converter == nil
    pending += try stream.next()
    if isFirst {
      encoding = TextEncoding(markedIn: pending) ?? encoding
      // Control characters are valid UTF-8, so the converter would let them through.
      let head = pending.prefix(1_024)
      let controls = head.count { $0 < 0x09 || (0x0E..<0x1B).contains($0) }
      if encoding == nil, controls > 2, controls * 20 > head.count { throw error(.notText) }
      converter = Converter(from: (encoding ?? .utf8).name)
    }
    let text = converter?.convert(&pending) ?? []
    if text.isEmpty, !pending.isEmpty { throw error(.invalidText(encoding ?? .utf8)) }
    let mark = "\u{FEFF}".utf8
    return isFirst && text.starts(with: mark) ? Array(text.dropFirst(mark.count)) : text
  }

  private func error(_ problem: ImportError.Problem) -> ImportError {
    ImportError(problem, at: Location(source: stream.name))
  }
}

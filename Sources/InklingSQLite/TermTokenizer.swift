import CSQLiteShim

/// An FTS5 tokenizer for text that has already been analysed.
///
/// Its input is a list of terms, each led by a separator. Analysis can therefore run
/// on another core than the writer, and nothing that a user typed is ever parsed by FTS5.
package enum TermTokenizer {
  /// The name to give in a table's `tokenize` option.
  package static let name: String = "inkling"
  /// Leads a term at the next position.
  package static var nextPosition: UInt8 { 1 }
  /// Leads a term at the same position as the one before.
  package static var samePosition: UInt8 { 2 }

  /// Makes the tokenizer known to a connection.
  package static func register(on connection: Connection) throws {
    let api = try connection.fullTextAPI()
    var tokenizer = fts5_tokenizer(
      xCreate: { _, _, _, instance in
        // There is no state, but FTS5 takes a null instance for a failure.
        instance?.pointee = OpaquePointer(bitPattern: 1)
        return SQLITE_OK
      },
      xDelete: { _ in },
      xTokenize: { _, context, _, text, length, emit in
        guard let text, let emit else { return SQLITE_OK }
        return TermTokenizer.split(UnsafeBufferPointer(start: text, count: Int(length))) {
          emit(context, $0, text + $1.lowerBound, Int32($1.count), 0, 0)
        }
      })
    try connection.check(
      api.pointee.xCreateTokenizer?(api, name, nil, &tokenizer, nil) ?? SQLITE_MISUSE)
  }

  /// The number of positions in a list of terms, as FTS5 stores it: in groups of seven bits, the
  /// highest first.
  package static func storedLength(of list: [UInt8]) -> [UInt8] {
    var rest = list.isEmpty ? 0 : 1 + list.dropFirst().count { $0 < samePosition }
    var bytes = [UInt8(rest & 0x7F)]
    while rest > 0x7F {
      rest >>= 7
      bytes.append(UInt8(rest & 0x7F) | 0x80)
    }
    return bytes.reversed()
  }

  private static func split(
    _ text: UnsafeBufferPointer<CChar>, emit: (_ flags: Int32, _ term: Range<Int>) -> Int32
  ) -> Int32 {
    var separator = 0
    while separator < text.count {
      var end = separator + 1
      while end < text.count, UInt8(truncatingIfNeeded: text[end]) > samePosition { end += 1 }
      let isColocated = separator > 0 && text[separator] == samePosition
      let code = emit(isColocated ? FTS5_TOKEN_COLOCATED : 0, separator + 1..<end)
      guard code == SQLITE_OK else { return code }
      separator = end
    }
    return SQLITE_OK
  }
}

import InklingSQLiteShim

/// An FTS5 tokenizer for text that has already been analysed.
///
/// Its input is a list of terms, each led by a separator. Analysis can therefore run
/// on another core than the writer, and nothing that a user typed is ever parsed by FTS5.
package enum TermTokenizer {
  /// The name to give in a table's `tokenize` option.
  package static let name: String = "inkling"
  /// Leads a term at the next position.
  @inlinable package static var nextPosition: UInt8 { UInt8(INKLING_NEXT_POSITION) }
  /// Leads a term at the same position as the one before.
  @inlinable package static var samePosition: UInt8 { UInt8(INKLING_SAME_POSITION) }

  /// The expression that matches one term, or all that begin with it. It is a quoted string, so
  /// nothing in the term is syntax.
  package static func expression(for term: UnsafeRawBufferPointer, isPrefix: Bool) -> [UInt8] {
    let quote = UInt8(ascii: "\"")
    var bytes: [UInt8] = []
    bytes.reserveCapacity(term.count + 8)
    bytes.append(quote)
    bytes.append(nextPosition)
    bytes.reserveCapacity(term.count + 4)
    for byte in term {
      if byte == quote { bytes.append(quote) }
      bytes.append(byte)
    }
    bytes.append(quote)
    if isPrefix { bytes.append(UInt8(ascii: "*")) }
    return bytes
  }
}

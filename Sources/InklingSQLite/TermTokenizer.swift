import InklingSQLiteShim

/// An FTS5 tokenizer for text that has already been analysed.
///
/// Its input is a list of terms, each preceded by a separator byte. Analysis can therefore run on a
/// different core from the writer, and FTS5 never parses anything that a user typed.
package enum TermTokenizer {
  /// The name to give in a table's `tokenize` option.
  package static let name: String = "inkling"
  /// The separator before a term that takes the next position.
  @inlinable package static var nextPosition: UInt8 { UInt8(INKLING_NEXT_POSITION) }
  /// The separator before a term that shares the position of the previous one.
  @inlinable package static var samePosition: UInt8 { UInt8(INKLING_SAME_POSITION) }

}

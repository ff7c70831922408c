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

}

/// Somewhere to read records from.
package enum ImportSource: Sendable {
  /// A data file, recognised by its content, or a folder whose text files are each a record.
  case path(String)
  /// The process's standard input, recognised by its content.
  case standardInput
  /// The contents of a data file, and what to call it in messages.
  case bytes([UInt8], name: String)
}

import Inkling

/// A record as its file has it, before it is given an id.
struct Record {
  /// What a record was in its file, where that says something about its fields.
  enum Origin: Hashable {
    case row
    case note(isMarkdown: Bool)
    /// The value under one key of an object. The key is in a field of its own.
    case member(keyField: String)
  }

  var fields: [String: FieldValue]
  let location: Location
  var origin: Origin?

  var keyField: String? { if case .member(let name) = origin { name } else { nil } }
}

/// Streams the records of one source.
protocol RecordReader {
  /// The next record, or nil after the last.
  mutating func next() throws -> Record?

  /// How much of the source has been taken in.
  var bytesRead: Int { get }

  /// What the user should know about the records read so far.
  var notices: [ImportNotice] { get }
}

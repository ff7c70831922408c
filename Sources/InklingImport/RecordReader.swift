import Inkling

/// A record as its file has it, before it is given an id.
struct Record {
  var fields: [String: FieldValue]
  let location: Location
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

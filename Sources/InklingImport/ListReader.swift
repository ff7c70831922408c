/// Reads a plain list, such as the output of `ls`: a record for each line that has anything in it.
struct ListReader: RecordReader {
  static let field: String = "title"

  private var cursor: TextCursor

  init(_ cursor: TextCursor) { self.cursor = cursor }

  var bytesRead: Int { cursor.bytesRead }

  var notices: [ImportNotice] { [] }

  mutating func next() throws -> Record? {
    try nextLine().map { Record(fields: [Self.field: .text($0.text)], location: $0.location) }
  }

  /// The next line that has anything in it, without the spaces around it.
  mutating func nextLine() throws -> (text: String, location: Location)? {
    while try cursor.peek() != nil {
      let location = cursor.beginRecord()
      var line: [UInt8] = []
      try cursor.read(into: &line) { _ in true }
      try cursor.endRecord()
      cursor.advance()
      let text = String(decoding: line, as: UTF8.self).trimmed
      if !text.isEmpty { return (text, location) }
    }
    return nil
  }
}

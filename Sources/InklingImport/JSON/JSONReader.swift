/// Reads objects that follow one another, as in JSON Lines, or that are the elements of an array.
struct JSONReader: RecordReader {
  private var parser: JSONParser
  private var isInArray: Bool = false

  init(_ cursor: TextCursor) {
    parser = JSONParser(cursor)
  }

  var bytesRead: Int { parser.cursor.decoder.stream.bytesRead }

  var notices: [ImportNotice] { parser.cursor.decoder.notices }

  mutating func next() throws -> Record? {
    guard try moveToRecord() else { return nil }
    try parser.cursor.skip(while: \.isWhitespace)
    let location = parser.cursor.beginRecord()
    let fields = try parser.record()
    try parser.cursor.endRecord()
    return Record(fields: fields, location: location)
  }

  /// Steps over the brackets and commas between records. Returns false at the end of the text.
  private mutating func moveToRecord() throws -> Bool {
    if isInArray {
      if try parser.skip(",") { return true }
      try parser.expect("]", "',' or ']'")
      isInArray = false
    }
    while try parser.skip("[") {
      isInArray = try !parser.skip("]")
      if isInArray { return true }
    }
    return try parser.peek() != nil
  }
}

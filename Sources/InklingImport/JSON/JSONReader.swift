/// Reads objects that follow one another, as in JSON Lines, or that are the elements of an array.
struct JSONReader: RecordReader {
  private var parser: JSONParser
  /// The key of the array of records, if an object is wrapped around it.
  private let wrapperKey: String?
  private var isInArray: Bool = false

  init(_ cursor: TextCursor, wrapperKey: String?) {
    parser = JSONParser(cursor)
    self.wrapperKey = wrapperKey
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

  /// Steps over whatever is between records. Returns false at the end of the text.
  private mutating func moveToRecord() throws -> Bool {
    if isInArray {
      if try parser.skip(",") { return true }
      try parser.expect("]", "',' or ']'")
      isInArray = false
      try leaveWrapper()
    }
    while try enterArray() {
      isInArray = try !parser.skip("]")
      if isInArray { return true }
      try leaveWrapper()
    }
    return try parser.peek() != nil
  }

  private mutating func enterArray() throws -> Bool {
    guard let wrapperKey, try parser.peek() != nil else { return try parser.skip("[") }
    let location = parser.cursor.location
    try parser.expect("{", "an object with the key \(wrapperKey.quoted)")
    repeat {
      if try parser.peek() == "}" { break }
      if try skipMember(unlessNamed: wrapperKey) { continue }
      try parser.expect("[", "an array of records")
      return true
    } while try parser.skip(",")
    throw ImportError(.missingWrapperKey(wrapperKey), at: location)
  }

  private mutating func leaveWrapper() throws {
    guard let wrapperKey else { return }
    while try parser.skip(",") {
      guard try skipMember(unlessNamed: wrapperKey) else {
        throw ImportError(.repeatedKey(wrapperKey), at: parser.cursor.location)
      }
    }
    try parser.expect("}", "',' or '}'")
  }

  /// Reads a key, and also its value unless that is the wanted one. Returns whether it did.
  private mutating func skipMember(unlessNamed wanted: String) throws -> Bool {
    // It counts as a record, so that its size is bounded too.
    _ = parser.cursor.beginRecord()
    let isSkipped = try parser.key() != wanted
    if isSkipped { _ = try parser.value(depth: 1) }
    try parser.cursor.endRecord()
    return isSkipped
  }
}

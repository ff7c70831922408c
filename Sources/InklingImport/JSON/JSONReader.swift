import Inkling

/// Reads JSON records. They may follow one another, as in JSON Lines, or be the elements of an
/// array or the members of an object. That array or object may be at the top level or at a path.
struct JSONReader: RecordReader {
  private enum Container {
    case array
    case object
  }

  private var parser: JSONParser
  private var path: RecordPath?
  /// What holds the records that are being read, if anything does.
  private var container: Container?
  /// Whether records may have others below them, as folders of bookmarks do.
  private var readsTrees: Bool
  /// Records that have been parsed and not yet handed out.
  private var waiting: ArraySlice<Record> = []
  private var remarks: [ImportNotice] = []

  init(_ cursor: TextCursor, options: ImportOptions) throws {
    parser = JSONParser(cursor)
    path = options.recordPath.map(RecordPath.init)
    readsTrees = options.recordPath?.contains(".") == true
    if path == nil, try parser.peek() == "{" { try readFirstObject(options) }
  }

  var bytesRead: Int { parser.cursor.bytesRead }

  var notices: [ImportNotice] { remarks + parser.notices }

  mutating func next() throws -> Record? {
    if !waiting.isEmpty { return waiting.popFirst() }
    guard try moveToRecord() else { return nil }
    let record = try readRecord()
    guard readsTrees else { return record }
    waiting = record.withDescendants(under: path?.lastKey)[...]
    return waiting.popFirst()
  }

  /// Reads the first object. If it is the whole file and turns out to contain the records, the
  /// cursor is rewound so that they can be streamed.
  private mutating func readFirstObject(_ options: ImportOptions) throws {
    parser.cursor.mark()
    let first: Record
    do {
      first = try readRecord()
    } catch let error as ImportError where error.problem == .recordTooLarge {
      throw ImportError(.objectTooLarge, at: error.location)
    }
    waiting = [first]
    guard try parser.peek() == nil else { return parser.cursor.forgetMark() }
    switch try ObjectLayout(of: first, options: options) {
    case .record(let others):
      remarks += others.map { [.readAsOneRecord(first.location.source, withOthersAt: $0)] } ?? []
    case .tree:
      waiting = first.withDescendants(under: nil)[...]
    case .records(let found, let others):
      remarks.append(.foundRecords(in: first.location.source, at: found, besides: others))
      (waiting, path, readsTrees) = ([], RecordPath(found), true)
      parser.cursor.rewind()
      parser = JSONParser(parser.cursor)
    }
  }

  private mutating func readRecord() throws -> Record {
    try parser.cursor.skip(while: \.isWhitespace)
    let location = parser.cursor.beginRecord()
    let record =
      if container == .object {
        Record(key: try parser.key(), value: try parser.value(depth: 1), location: location)
      } else if container == .array, try parser.skip("\"") {
        Record(fields: [ListReader.field: .text(try parser.string())], location: location)
      } else {
        Record(fields: try parser.record(), location: location)
      }
    try parser.cursor.endRecord()
    return record
  }

  /// Steps over whatever is between records. Returns false at the end of the text.
  private mutating func moveToRecord() throws -> Bool {
    if container != nil {
      if try parser.skip(",") { return true }
      try leaveContainer()
    }
    while try enterContainer() {
      if try parser.peek() != (container == .array ? UInt8(ascii: "]") : UInt8(ascii: "}")) {
        return true
      }
      try leaveContainer()
    }
    return try parser.peek() != nil
  }

  private mutating func enterContainer() throws -> Bool {
    guard try path?.advance(with: &parser) ?? (parser.peek() != nil) else { return false }
    if try parser.skip("[") {
      container = .array
    } else if path != nil {
      try parser.expect("{", "an array or an object of records")
      container = .object
    }
    return container != nil
  }

  private mutating func leaveContainer() throws {
    let end: Unicode.Scalar = container == .array ? "]" : "}"
    try parser.expect(end, "',' or '\(end)'")
    container = nil
  }
}

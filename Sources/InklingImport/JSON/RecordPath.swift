import Inkling

/// Steers a parser to each value at a path, without holding what is around it in memory.
struct RecordPath {
  /// An object or a list that the parser is inside.
  private struct Level {
    /// The part of the path that is still to be found in it.
    let rest: ArraySlice<UInt8>
    let end: Unicode.Scalar
    var isAtStart: Bool = true
    /// The last key that was on the path.
    var followed: String?
  }

  /// The path of the outermost value itself.
  static let top: String = "."

  /// Keys with dots between them. A key may have dots of its own, and lists are passed through.
  private let text: String
  private var levels: [Level] = []
  /// Where the current top-level value starts, for the error if it lacks the path. It is nil once
  /// the path has been found in it.
  private var fruitless: Location?

  init(_ text: String) { self.text = text }

  var lastKey: String? { levels.last?.followed }

  /// Moves to the start of the next value at the path. Returns false at the end of the text.
  mutating func advance(with parser: inout JSONParser) throws -> Bool {
    while true {
      guard var level = levels.popLast() else {
        if let fruitless { throw ImportError(.missingRecordPath(text), at: fruitless) }
        guard try parser.peek() != nil else { return false }
        if text == Self.top { return true }
        fruitless = parser.cursor.location
        try enter(seeking: Array(text.utf8)[...], with: &parser)
        continue
      }
      guard try level.isAtStart ? parser.peek() != UInt8(ascii: level.end) : parser.skip(",") else {
        try parser.expect(level.end, "',' or '\(level.end)'")
        continue
      }
      level.isAtStart = false
      var rest: ArraySlice<UInt8>? = level.rest
      if level.end == "}" {
        let key = try parser.boundedKey()
        if key == level.followed {
          throw ImportError(.repeatedKey(key), at: parser.cursor.location)
        }
        var below = level.rest.dropFirst(key.utf8.count)
        rest = level.rest.starts(with: key.utf8) && (below.isEmpty || below.skip(".")) ? below : nil
        if rest != nil { level.followed = key }
      }
      levels.append(level)
      if rest?.isEmpty == true, try parser.peek() != UInt8(ascii: "n") {
        fruitless = nil
        return true
      }
      try enter(seeking: rest, with: &parser)
    }
  }

  /// Steps into the next value if it could hold `rest`, and otherwise over it.
  private mutating func enter(seeking rest: ArraySlice<UInt8>?, with parser: inout JSONParser)
    throws
  {
    guard let rest, levels.count < SearchLimits.nesting,
      let end: Unicode.Scalar = try parser.skip("{") ? "}" : parser.skip("[") ? "]" : nil
    else { return try parser.skipValue() }
    levels.append(Level(rest: rest, end: end))
  }
}

/// Keys and values outside the records are held to the same size limit as a record.
extension JSONParser {
  fileprivate mutating func boundedKey() throws -> String {
    _ = cursor.beginRecord()
    let key = try key()
    try cursor.endRecord()
    return key
  }

  fileprivate mutating func skipValue() throws {
    _ = cursor.beginRecord()
    _ = try value(depth: 1)
    try cursor.endRecord()
  }
}

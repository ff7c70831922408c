import Inkling

/// Parses JSON straight into field values, which is several times faster than `JSONDecoder`, and
/// knows the line of every fault.
struct JSONParser {
  var cursor: TextCursor
  /// The bytes of the string or number being read. It is kept to spare an allocation for each.
  var scratch: [UInt8] = []
  /// The line on which the last token ended.
  private var tokenLine: Int = 1
  /// How many fields the last record had. The next is likely to need the same room.
  private var fieldCount: Int = 0
  /// A notice about the first key that had to be renamed, if any.
  private(set) var notices: [ImportNotice] = []

  init(_ cursor: TextCursor) {
    self.cursor = cursor
  }

  /// Parses an object at the top level.
  mutating func record() throws -> [String: FieldValue] {
    try expect("{", "a record in { }")
    let fields = try members(depth: 1)
    fieldCount = fields.count
    return fields
  }

  /// The first byte of the next token.
  @inline(__always)
  mutating func peek() throws -> UInt8? {
    try cursor.skip(while: \.isWhitespace)
    return try cursor.peek()
  }

  @inline(__always)
  mutating func skip(_ token: Unicode.Scalar) throws -> Bool {
    guard try peek() == token else { return false }
    tokenLine = cursor.line
    cursor.advance()
    return true
  }

  mutating func expect(_ token: Unicode.Scalar, _ description: String) throws {
    guard try skip(token) else { throw try unexpected(description) }
  }

  /// The error for whatever is at the cursor.
  mutating func unexpected(_ expected: String) throws -> ImportError {
    let rest = try cursor.lookAhead(16).prefix(16)
    let word = String(decoding: rest.prefix { !$0.isWhitespace }, as: UTF8.self)
    let found =
      switch rest.first {
      case nil: "the end of the file"
      case "\n", "\r": "the end of the line"
      case "/": "a comment"
      default: "'\(word)'"
      }
    return ImportError(.invalidJSON(expected: expected, found: found), at: cursor.location)
  }

  /// The error for an unexpected token inside a record. If the text ends or a new record starts on
  /// a later line, the record was cut short, so the error points to its last line.
  private mutating func unexpectedInRecord(_ expected: String) throws -> ImportError {
    let next = try cursor.peek()
    guard cursor.line > tokenLine, next == nil || next == "{" else {
      return try unexpected(expected)
    }
    return ImportError(
      .invalidJSON(expected: expected, found: "the end of the line"),
      at: Location(source: cursor.location.source, line: tokenLine))
  }

  /// Parses a member's name and the colon after it.
  mutating func key() throws -> String {
    guard try skip("\"") else { throw try unexpectedInRecord("a key in double quotes") }
    let key = try string()
    guard try skip(":") else { throw try unexpectedInRecord("':'") }
    return key
  }

  mutating func value(depth: Int) throws -> FieldValue {
    let first = try peek()
    if first == "{" || first == "[", depth >= SearchLimits.nesting {
      throw ImportError(.nestedTooDeeply, at: cursor.location)
    }
    if try skip("\"") { return .text(try string()) }
    if try skip("{") { return .object(try members(depth: depth + 1)) }
    if try skip("[") { return .list(try elements(depth: depth + 1)) }
    guard let first, first.isDigit || first.isLetter || first == "-" else {
      throw try unexpectedInRecord("a value")
    }
    tokenLine = cursor.line
    return try literal()
  }

  private mutating func members(depth: Int) throws -> [String: FieldValue] {
    if try skip("}") { return [:] }
    var members = [String: FieldValue](minimumCapacity: depth == 1 ? fieldCount : 0)
    var renamed: Set<[UInt8]> = []
    repeat {
      let key = try key()
      let value = try value(depth: depth)
      guard let earlier = members.updateValue(value, forKey: key) else { continue }
      members[key] = earlier
      members[try name(forLookalike: key, in: members, renamed: &renamed)] = value
    } while try skip(",")
    guard try skip("}") else { throw try unexpectedInRecord("',' or '}'") }
    return members
  }

  /// Makes a new name for a key that collides with an earlier one. In JSON, the composed and
  /// decomposed forms of `é` are different keys, but Swift treats them as equal. A key that really
  /// is repeated is an error.
  private mutating func name(
    forLookalike key: String, in members: [String: FieldValue], renamed: inout Set<[UInt8]>
  ) throws -> String {
    let earlier = members.index(forKey: key).map { Array(members.keys[$0].utf8) }
    guard earlier != Array(key.utf8), renamed.insert(Array(key.utf8)).inserted else {
      throw ImportError(.repeatedKey(key), at: cursor.location)
    }
    var name = "\(key) \(renamed.count + 1)"
    while members[name] != nil { name += "'" }
    if notices.isEmpty { notices = [.renamed(key, to: name, at: cursor.location)] }
    return name
  }

  private mutating func elements(depth: Int) throws -> [FieldValue] {
    if try skip("]") { return [] }
    var elements: [FieldValue] = []
    repeat { elements.append(try value(depth: depth)) } while try skip(",")
    guard try skip("]") else { throw try unexpectedInRecord("',' or ']'") }
    return elements
  }
}

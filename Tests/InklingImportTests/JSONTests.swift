import Inkling
import InklingImport
import Testing

struct JSONTests {
  @Test(arguments: [
    "{\"id\":1,\"t\":\"a\"}\n{\"id\":2,\"t\":\"b\"}\n",
    "\n  \r\n{\"t\":\"a\",\"id\":1}\r\r{\"id\":2,\"t\":\"\\u0062\"}",
    "[{\"id\":1,\"t\":\"a\"},{\"id\":2,\"t\":\"b\"}]",
    "[\n {\n  \"id\": 1,\n  \"t\": \"a\"\n },\n {\"id\": 2, \"t\": \"b\"}\n]\n",
    "[{\"id\":1,\"t\":\"a\"}]\n[]\n[{\"id\":2,\"t\":\"b\"}]",
  ])
  func everyLayoutGivesTheSameRecords(text: String) throws {
    #expect(try records(text) == [["id": 1, "t": "a"], ["id": 2, "t": "b"]])
  }

  static let values: [(String, FieldValue)] = [
    ("null", .null), ("true", true), ("-12", -12), ("1.5e2", 150.0), ("[1,[]]", [1, []]),
    (#"{"a":{}}"#, .object(["a": .object([:])])),
    (#""\"\\\/\n\u00e9\ud83d\ude00""#, "\"\\/\né😀"), (#""\ud83d!""#, "\u{FFFD}!"),
    ("12345678901234567890123", "12345678901234567890123"), ("1e999", "1e999"),
    ("NaN", .null), ("-Infinity", "-Infinity"),
  ]

  @Test(arguments: values)
  func readsEveryKindOfValue(json: String, value: FieldValue) throws {
    #expect(try records(#"{"id":1,"v":\#(json)}"#).first?["v"] == value)
  }

  static let faults: [(String, ImportError.Problem)] = [
    (#"{"id":2,"t":"b""#, .invalidJSON(expected: "',' or '}'", found: "the end of the line")),
    (#"{"id":2,"t":"b"#, .invalidJSON(expected: "a closing quote", found: "the end of the line")),
    (#"{"id":2,}"#, .invalidJSON(expected: "a key in double quotes", found: "'}'")),
    (#"{"id":None}"#, .invalidJSON(expected: "a value", found: "'None'")),
    (#"{"id":02}"#, .invalidJSON(expected: "a value", found: "'02'")),
    ("// note", .invalidJSON(expected: "a record in { }", found: "a comment")),
    ("[1]", .invalidJSON(expected: "a record in { }", found: "'1]'")),
    (#"{"id":2,"id":3}"#, .repeatedKey("id")),
    (#"{"t":"b"}"#, .missingID(field: "id")),
    (#"{"id":[2]}"#, .invalidID(field: "id")),
    (#"{"id":2,"v":"# + String(repeating: "[", count: 100_000), .nestedTooDeeply),
  ]

  @Test(arguments: faults.indices)
  func aFaultNamesItsLine(index: Int) {
    let (line, problem) = Self.faults[index]
    expectRefusal(of: "{\"id\":1}\n\(line)\n{\"id\":3}\n".utf8, problem, line: 2)
  }

  @Test func anArrayThatIsCutShortIsRefused() {
    let problem = ImportError.Problem.invalidJSON(
      expected: "',' or ']'", found: "the end of the file")
    expectRefusal(of: #"[{"id":1}"#.utf8, problem, line: 1)
  }

  @Test func aRecordBeyondTheLimitIsRefused() {
    let filler = [UInt8](repeating: UInt8(ascii: "a"), count: SearchLimits.recordBytes)
    expectRefusal(of: Array("{\"id\":1}\n{\"t\":\"".utf8) + filler, .recordTooLarge, line: 2)
    expectRefusal(of: Array("{\"t\":\"".utf8) + filler, .objectTooLarge, line: 1)
  }

  @Test func writtenTextHasSortedKeysAndNoControlCharacters() {
    let value = FieldValue.object(["b": "\u{1B}[0m\u{9B}\n°", "a": [1, 2.0, .number(.nan)]])
    #expect(JSONWriter.text(of: value) == #"{"a":[1,2.0,null],"b":"\u001b[0m\u009b\n°"}"#)
  }

  @Test func recordsAreTakenOutOfEachWrapper() throws {
    let pages = """
      {"page": {"items": 1}, "items": [{"id": 1}, {"id": 2}], "next": [null]}
      {"items": []}
      {"items": [{"id": 3}]}
      """
    #expect(try records(pages) { $0.recordPath = "items" } == [["id": 1], ["id": 2], ["id": 3]])
  }

  @Test func aPathLeadsPastKeysThatOnlyStartLikeIt() throws {
    let json = #"{"a":{"c":[{"id":0}]},"ab":1,"a.b":{"x":{},"c":[{"id":1}],"y":2},"z":3}"#
    #expect(try records(json) { $0.recordPath = "a.b.c" } == [["id": 1]])
  }

  @Test(arguments: [
    #"{"a":[{"b":[{"id":1},{"id":2}],"c":0},{"b":null},{},7,{"b":[]},{"b":[{"id":3}]}],"z":[]}"#,
    #"[{"a":{"b":[{"id":1}]}},{"a":[[{"b":[{"id":2},{"id":3}]}]]}]"#,
  ])
  func aPathGoesThroughLists(json: String) throws {
    #expect(try records(json) { $0.recordPath = "a.b" } == [["id": 1], ["id": 2], ["id": 3]])
  }

  @Test(arguments: [
    "{}", #"{"rows": []}"#, #"{"items": 1}"#, #"[{"id": 1}]"#, #"{"items": [{"id": 1}]"#,
    #"{"items": [], "items": []}"#,
  ])
  func aWrapperWithoutOneWholeArrayIsRefused(text: String) {
    #expect(throws: ImportError.self) { try records(text) { $0.recordPath = "items" } }
  }
}

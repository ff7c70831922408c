import Inkling
import InklingImport
import Testing

/// Where the records are in a file that does not say.
struct LayoutTests {
  static let objects: [(json: String, names: [String])] = [
    (#"{"count":2,"data":{"items":[{"name":"a"},{"name":"b"}]}}"#, ["a", "b"]),
    (#"{"a.b":{"c":[{"name":"a"}]},"a":{"x":1}}"#, ["a"]),
    (#"{"z":{"name":"a","tags":[{"name":"x"}]},"y":{"name":"b"}}"#, ["a", "b"]),
    (
      #"{"name":"a","children":[{"name":"b","children":[{"name":"c"}]},{"name":"d"}]}"#,
      ["a", "b", "c", "d"]
    ),
    (
      #"{"v":1,"roots":{"x":{"name":"a","children":[{"name":"b"}]},"y":{"name":"c","children":[]}}}"#,
      ["a", "b", "c"]
    ),
    (#"{"items":[{"name":"a","items":[{"sku":1,"count":2}]}]}"#, ["a"]),
    (#"{"sku":"s","name":"a","reviews":[{"name":"x"}]}"#, ["a"]),
    (#"{"code":200,"data":[{"name":"a"}]}"#, ["a"]),
    (#"{"id":1,"name":"a","reviews":[{"name":"x"}]}"#, ["a"]),
    (#"{"name":"a","homes":{"x":{"town":"b"},"y":{"town":"c"}}}"#, ["a"]),
    (#"{"name":"a","parts":[{"name":"x"}]} {"name":"b"}"#, ["a", "b"]),
    (#"{"id":9,"name":"z","messages":[{"id":1,"name":"a"},{"id":2,"name":"b"}]}"#, ["a", "b"]),
    (#"{"id":9,"name":"a","items":[{"id":1,"name":"x"},{"id":2,"name":"y"}]}"#, ["a"]),
    (#"{"folders":[{"name":"x"}],"items":[{"name":"a"},{"name":"b"}]}"#, ["a", "b"]),
  ]

  @Test(arguments: objects)
  func theRecordsInAnObjectAreFound(json: String, names: [String]) throws {
    #expect(try records(json).map { $0["name"]?.description } == names)
  }

  @Test(arguments: [
    (#"{"name":"a","items":[{"name":"b"}]}"#, ["items"]),
    (#"{"links":[{"to":1}],"nodes":[{"n":1},{"n":2}]}"#, ["nodes", "links"]),
  ])
  func anObjectThatCouldMeanTwoThingsIsRefused(json: String, paths: [String]) {
    expectRefusal(of: json.utf8, .unclearRecords(paths: paths), line: 1)
  }

  @Test func anObjectThatHasTheNamedFieldsIsOneRecord() throws {
    let found = try records(#"{"sum":"x","rows":[{"n":1},{"n":2}]}"#) { $0.id = .field("sum") }
    #expect(found.map { $0["sum"] } == ["x"])
  }

  @Test func aSearchedFieldThatTheWrapperHasTooSettlesNothing() {
    let error = #expect(throws: ImportError.self) {
      try records(#"{"text":"All","rows":[{"text":"a"}]}"#) { $0.text = ["text"] }
    }
    #expect(error?.problem == .unclearRecords(paths: ["rows"]))
  }

  @Test func aLongObjectIsReadAgainWithItsLinesRight() {
    let rows = (1...9_000).map { "{\"id\":\($0)},\r\n" }.joined()
    expectRefusal(of: "\n{\"rows\":[\(rows){}]}".utf8, .missingID(field: "id"), line: 9_002)
  }

  @Test func aDictionaryIsARecordAKeyInTheOrderOfTheFile() throws {
    let words = ["title", "id"] + (1...120).map { "word \($0)" }
    let json = "{" + words.map { "\"\($0)\":\"about \($0)\"" }.joined(separator: ",") + "}"
    #expect(try reader(json.utf8).readAll().map(\.id) == words)
    #expect(try records(#"{"a":1}"#) { $0.recordPath = "." } == [["key": "a", "value": 1]])
  }

  @Test func keysAreComparedByCodeUnit() throws {
    let keyed = try reader(#"{"\u00e9":["a"],"e\u0301":["b"]}"#.utf8)
    #expect(Set(try keyed.readAll().map(\.id)).count == 2)
    #expect(try records(#"{"id":1,"\u00e9":1,"e\u0301":2}"#) == [["id": 1, "é": 1, "é 2": 2]])
    expectRefusal(of: #"{"\u00e9":1,"e\u0301":2,"e\u0301":3}"#.utf8, .repeatedKey("é"), line: 1)
  }

  @Test(arguments: [
    ["Makefile", "README.md"], ["a, b.txt", "c.txt", "d.txt"], ["2024", "007"],
    ["\"unclosed", "x"], ["[12:00] up", "[12:01] down"], ["It was a dark night.", "Rain fell."],
    ["ls | wc", "make", "cat a | sort"], ["Hello, you", "Fine, thanks", "Well, then, friend"],
  ])
  func aPlainListIsARecordALine(lines: [String]) throws {
    let found = try records(lines.joined(separator: " \r\n\r\n"))
    #expect(found.map { $0["title"] } == lines.map { .text($0) })
  }

  @Test func oneColumnHasAHeaderIfItsFileOrAnOptionSaysSo() throws {
    let named = try DocumentReader([.bytes(Array("fruit\nFig".utf8), name: "a.CSV")])
    #expect(try named.readAll().map { $0.fields["fruit"] } == ["Fig"])
    #expect(try records("fruit\nFig") { $0.text = ["fruit"] }.map { $0["fruit"] } == ["Fig"])
    #expect(try records("name\nFig") { $0.format = .lines }.count == 2)
  }
}

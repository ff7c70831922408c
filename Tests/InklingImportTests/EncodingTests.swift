import Foundation
import Inkling
import InklingImport
import Testing

struct EncodingTests {
  static let encodings: [(String.Encoding, [UInt8])] = [
    (.utf8, []), (.utf8, [0xEF, 0xBB, 0xBF]), (.utf16LittleEndian, [0xFF, 0xFE]),
    (.utf16BigEndian, [0xFE, 0xFF]), (.utf32LittleEndian, [0xFF, 0xFE, 0, 0]),
  ]

  @Test(arguments: encodings, ["\n", "\r\n", "\r"])
  func everyWayOfSavingGivesTheSameText(saved: (String.Encoding, [UInt8]), lineEnd: String) throws {
    let text = "id,title\n1,\"São “Paulo”\n5 €\"\n".replacingOccurrences(of: "\n", with: lineEnd)
    let bytes = saved.1 + (try #require(text.data(using: saved.0)))
    let title = FieldValue.text("São “Paulo”\(lineEnd)5 €")
    #expect(try reader(bytes).readAll().map(\.fields) == [["id": 1, "title": title]])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian], 0..<6)
  func nothingIsLostBetweenChunks(encoding: String.Encoding, shift: Int) throws {
    let chunkLength = encoding == .utf8 ? 65_536 : 32_768
    let padding = String(repeating: "a", count: chunkLength - 8 - shift)
    let bytes = try #require("id,t\n1,\"\(padding)😀\r\nz\"".data(using: encoding))
    let stated = TextEncoding(named: encoding == .utf8 ? "utf-8" : "utf-16le")
    let documents = try reader(bytes) { $0.encoding = stated }.readAll()
    #expect(documents.first?.fields["t"] == .text(padding + "😀\r\nz"))
  }

  @Test func aByteOrderMarkOutranksTheStatedEncoding() throws {
    let found = try records("\u{FEFF}id,t\n1,café") { $0.encoding = TextEncoding(named: "cp1252") }
    #expect(found == [["id": 1, "t": "café"]])
  }

  @Test func damagedUTF8IsRefusedAndNotGarbled() {
    expectRefusal(of: Array("id,t\n1,São\n2,x".utf8) + [0xFF, 0x0A], .invalidText(.utf8), line: 3)
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func aFaultNamesItsLineHoweverLinesEnd(lineEnd: String) throws {
    let rows = "id,t\(lineEnd)" + (2...9_000).map { "\($0),東京\(lineEnd)" }.joined()
    let tail = Array("x,and some more".utf8)
    expectRefusal(of: Array(rows.utf8) + [0xFF] + tail, .invalidText(.utf8), line: 9_001)
    expectRefusal(of: (rows + ",x").utf8, .missingID(field: "id"), line: 9_001)
    let wide = Array(try #require(rows.data(using: .utf16LittleEndian)))
    let utf16 = try #require(TextEncoding(named: "utf-16le"))
    for fault: [UInt8] in [[0x00, 0xD8, 0x41, 0x00, 0x41, 0x00], [0x41]] {
      expectRefusal(of: [0xFF, 0xFE] + wide + fault, .invalidText(utf16), line: 9_001)
    }
  }

  @Test(
    arguments: [
      ("Windows-1252", [0x63, 0x61, 0x66, 0xE9], "café"),
      ("windows-1250", [0xC8, 0x65, 0x72], "Čer"),
      ("windows-1251", [0xCC, 0xEE, 0xF1], "Мос"),
    ] as [(String, [UInt8], String)])
  func aLegacyEncodingIsRefusedUnlessStated(name: String, cell: [UInt8], text: String) throws {
    let bytes = Array("id,t\n1,".utf8) + cell
    let error = try #require(throws: ImportError.self) { try reader(bytes) }
    #expect(error.description.contains(/line 2: .* --encoding windows-1252/))
    let found = try reader(bytes) { $0.encoding = TextEncoding(named: name) }.next()
    #expect(found?.fields["t"] == .text(text))
  }

  @Test func onlyTheNamesOfEncodingsAreTaken() {
    #expect(["", "klingon", "utf-8//IGNORE"].compactMap(TextEncoding.init(named:)) == [])
  }

  @Test func filesThatAreNotTextAreRefused() throws {
    expectRefusal(of: [0x1F, 0x8B, 8, 0, 0, 0], .notText, line: nil)
    expectRefusal(of: try #require("id\n1".data(using: .utf16LittleEndian)), .notText, line: nil)
  }
}

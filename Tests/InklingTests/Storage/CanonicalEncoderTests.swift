import Foundation
import Testing

@testable import Inkling

/// Older files hold what `JSONEncoder` wrote, so ids and unchanged records must have its bytes.
struct CanonicalEncoderTests {
  private struct Name: CodingKey, ExpressibleByStringLiteral {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init(stringLiteral: String) { stringValue = stringLiteral }
    init?(intValue: Int) { nil }
  }

  /// Encodes in whatever way a test says.
  private struct Custom: Encodable {
    let body: (any Encoder) throws -> Void

    func encode(to encoder: any Encoder) throws { try body(encoder) }
  }

  private enum Shape: Encodable {
    case point
    case circle(radius: Double)
    case pair(Int, String?)
  }

  private struct Everything: Encodable {
    let text: String = "a/b \"c\" \\ \n\t\r\u{8}\u{C}\u{0}\u{1F}\u{7F} é e\u{301} 北京 \u{2028}"
    let flags: [Bool?] = [true, false, nil]
    let small: Int8 = .min
    let large: UInt64 = .max
    let whole: Int = .min
    let floats: [Float] = [0.1, 3, .infinity, .leastNonzeroMagnitude]
    let doubles: [Double] = [0, -0.0, 1e16, 1e-7, 2.5, 100, -.infinity, .nan, .pi]
    let date: Date = Date(timeIntervalSince1970: 1_700_000_000.25)
    let dates: [Date?] = [.distantPast, nil]
    let data: Data = Data([0, 255, 254, 128])
    let url: URL? = URL(string: "https://example.com/a%20b?c=d")
    let decimal: Decimal? = Decimal(string: "12345678901234567890.125")
    let uuid: UUID = UUID()
    let absent: Int? = nil
    let shapes: [Shape] = [.point, .circle(radius: 2), .pair(1, nil)]
    let byName: [String: [Int]] = ["b": [], "B": [1], "a10": [2], "a2": [3], "é": [], "\"": []]
    let byNumber: [Int: FieldValue] = [10: .null, 9: [1, "a", .object([:])], -1: 2.5]
    let range: Range<Int> = 1..<3
  }

  @Test func writesEveryKindOfValueAsFoundationDoes() throws {
    try expectAsFoundation(Everything())
    try expectAsFoundation(Book.shelf)
    for id in ["a", 7 as UInt16, 1.5, true, Date(), Int?.none] as [any Encodable] {
      try expectAsFoundation(id)
    }
  }

  @Test func escapesACharacterWhereverItStands() throws {
    for scalar in (0...255).map({ Unicode.Scalar($0 as UInt8) }) {
      try expectAsFoundation(
        (0..<10).map { String(repeating: "a", count: $0) + String(scalar) + "bcd" })
    }
  }

  @Test func containersMayBeFilledInAnyOrderAndAskedForAgain() throws {
    try expectAsFoundation(
      Custom { encoder in
        var object = encoder.container(keyedBy: Name.self)
        var inner = object.nestedContainer(keyedBy: Name.self, forKey: "inner")
        var list = object.nestedUnkeyedContainer(forKey: "list")
        var first = list.nestedContainer(keyedBy: Name.self)
        try list.encode(list.count)
        try object.encode(1, forKey: "twice")
        try inner.encode("late", forKey: "z")
        try first.encodeNil(forKey: "null")
        try object.encode(["k": 1], forKey: "value")
        try object.encode(Custom { _ in }, forKey: "blank")

        var again = encoder.container(keyedBy: Name.self)
        try again.encode(2, forKey: "twice")
        for name in ["inner", "value"] as [Name] {
          var more = again.nestedContainer(keyedBy: Name.self, forKey: name)
          try more.encode(true, forKey: "a")
        }
        try ["base": 1].encode(to: again.superEncoder())
      })
  }

  @Test func sortsWhatHasNoOrder() throws {
    #expect(try json(Set([10, 9, 1, 100])) == "[1,10,100,9]")
    #expect(try json([[["b", "a"], []]] as [Set<Set<String>>?]) == #"[[["a","b"],[]]]"#)
    #expect(try json([2.5: "a", 1: "b", 1.5: "c"]) == #"[1,"b",1.5,"c",2.5,"a"]"#)
    #expect(try json([3, 1, 2]) == "[3,1,2]")
  }

  @Test func tellsAValueWhereItIs() throws {
    var path: [String] = []
    _ = try json(["outer": [Custom { _ in }, Custom { path = $0.codingPath.map(\.stringValue) }]])
    #expect(path == ["outer", "1"])
  }

  @Test func refusesWhatJSONCannotHold() {
    let twoShapes = Custom { encoder in
      _ = encoder.container(keyedBy: Name.self)
      _ = encoder.unkeyedContainer()
    }
    let bottomless = Custom { encoder in
      var list = encoder.unkeyedContainer()
      for _ in 0...SearchLimits.nesting { list = list.nestedUnkeyedContainer() }
    }
    #expect(throws: EncodingError.self) { try json(Custom { _ in }) }
    #expect(throws: EncodingError.self) { try json(twoShapes) }
    #expect(throws: Nesting.TooDeep.self) { try json(bottomless) }
  }

  private func json(_ value: some Encodable) throws -> String {
    String(decoding: try CanonicalEncoder.json(for: value), as: UTF8.self)
  }

  private func expectAsFoundation(_ value: some Encodable) throws {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    #expect(try json(value) == String(decoding: encoder.encode(value), as: UTF8.self))
  }
}

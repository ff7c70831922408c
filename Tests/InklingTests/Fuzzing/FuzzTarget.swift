import Foundation
import InklingText

@testable import Inkling

/// Code that must take any bytes. The tests give it a few, and `Scripts/fuzz` gives it millions.
enum FuzzTarget: String, CaseIterable {
  case sets, columns, lexicon, records, markup, queries

  /// A decoder has accepted bytes, and made something of them that breaks a rule.
  struct Violation: Error { let rule: String }

  /// Sound inputs to start from.
  var seeds: [[UInt8]] {
    switch self {
    case .sets: Self.setSeeds
    case .columns:
      [
        IntegerChunk(cells: [3, -70_000, .max]).encoded,
        FacetChunk(cells: [
          [FacetValue(.date, 5), FacetValue(.label, 1)], [], [FacetValue(.bool, 1)],
        ]).encoded,
      ]
    case .lexicon:
      [
        LexiconBlock.encode(
          ["ink", "inkling", "żuk"].map {
            LexiconEntry(key: Key($0.utf8), counts: .init(title: 1, rest: 300))
          }[...])
      ]
    case .records: Self.recordSeeds
    case .markup:
      ["<p class='a'>Caf&eacute;<!-- b --><style>c</style>", "# A\n- **b** [c](d) `e`\n\n[f]: g/h"]
        .map { Array($0.utf8) }
    case .queries:
      [
        "wizard \"of earth\" -sea", "+44 (0)20 7946 0018 & 2,750km", "https://www.ex.org/C++ joe's",
        "東京 회의록 Чайка مَدْرَسَة 👩🏽‍🚀 İß",
      ].map { Array($0.utf8) }
    }
  }

  /// Returns whether the bytes were accepted. Throws only a ``Violation``.
  @discardableResult
  func run(_ bytes: [UInt8]) throws -> Bool {
    do {
      switch self {
      case .sets: try Self.readSet(bytes)
      case .columns: try Self.readChunk(bytes)
      case .lexicon: try Self.readBlock(bytes)
      case .records: try Self.readRecord(bytes)
      case .markup: try Self.readMarkup(bytes)
      case .queries: try Self.readQuery(bytes)
      }
      return true
    } catch is SearchError {
      return false
    }
  }

  private static func require(_ holds: Bool, _ rule: String) throws {
    guard holds else { throw Violation(rule: rule) }
  }

  // MARK: Sets

  /// A set's postings, positions and pending changes, each after its length.
  private static var setSeeds: [[UInt8]] {
    let places = (0..<200).map {
      Occurrence(record: $0 < 190 ? $0 : $0 * 9, field: $0 < 190 ? 0 : 1, position: Int($0 % 70))
    }
    let parts = [
      Postings(fieldCount: 2) { RecordSet(places[...], in: $0) }.encoded,
      PositionList(places, field: 0).bytes,
      SetChanges.entry(for: 5, []) { _ in true }
        + SetChanges.entry(for: 7, [places[7]]) { _ in true },
    ]
    return [
      parts.reduce(into: []) { bytes, part in
        bytes.append(varint: UInt64(part.count))
        bytes += part
      }
    ]
  }

  private static func decode(_ bytes: [UInt8]) throws -> Postings {
    try Postings(fieldCount: 2) { part in
      var reader = ByteReader(bytes)
      for _ in 0..<part.index { try reader.skipSet() }
      return try reader.set()
    }
  }

  private static func readSet(_ bytes: [UInt8]) throws {
    var reader = ByteReader(bytes)
    let parts = try (0..<3).map { _ in Array(bytes[try reader.skip(reader.varint())]) }
    let (base, changes) = (try decode(parts[0]), try SetChanges(decoding: parts[2]))
    let postings = Postings(fieldCount: 2) {
      changes.applied(to: ([base.leading] + base.fields)[$0.index], in: $0)
    }
    try require((try? decode(postings.encoded)) == postings, "A set is stored as it is.")
    let (left, right) = (postings.fields[0], postings.fields[1])
    let (one, other) = (Set(left.numbers), Set(right.numbers))
    try require(
      left.union(right).numbers == one.union(other).sorted()
        && left.intersection(right).numbers == one.intersection(other).sorted()
        && left.subtracting(right).numbers == one.subtracting(other).sorted(),
      "Sets have their algebra.")
    var positions = PositionList.Reader(
      changes.applied(to: PositionList(bytes: parts[1]), field: 0, records: base.fields[0]))
    for rank in stride(from: 0, to: left.count, by: 1 + bytes.count % 20) {
      positions.forEachPosition(atRank: rank) { _ in }
    }
  }

  // MARK: Columns and the lexicon

  /// A facet's chunk begins with what is also a chunk of integers.
  private static func readChunk(_ bytes: [UInt8]) throws {
    func cells<Chunk: ColumnChunk>(of chunk: Chunk) throws -> [Chunk.Cell] {
      let copy = try? Chunk(decoding: Chunk(cells: chunk.cells).encoded)
      try require(
        chunk.cells.count <= Chunk.capacity && copy?.cells == chunk.cells,
        "A chunk is stored as it is.")
      return chunk.cells
    }
    _ = try cells(of: IntegerChunk(decoding: bytes))
    guard let facet = try? FacetChunk(decoding: bytes) else { return }
    for value in try cells(of: facet).joined().prefix(8) { _ = value.scalar?.description }
  }

  private static func readBlock(_ bytes: [UInt8]) throws {
    let block = try LexiconBlock(bytes: bytes)
    let entries = try block.entries()
    try require(entries.count <= LexiconBlock.capacity, "A block has a limit.")
    for entry in entries.suffix(3) {
      _ = (
        try block.counts(of: entry.key),
        try block.occurrences(startingWith: Key(entry.key.prefix(2)))
      )
    }
  }

  // MARK: Records

  private static let layout: Layout = {
    let schema: SearchSchema<SearchDocument> = [
      .text("title"), .text("body"), .facet("tags"), .boost("date"),
    ]
    let fields = (try? schema.resolved()) ?? []
    return Layout(Manifest(fields: fields, locale: "en", rules: ""), unicode: platformUnicode)
  }()
  private static let dictionaries: Dictionaries = Dictionaries([1: Array("wizard of earthsea".utf8)]
  )

  /// Records without their checksums, which would turn away every changed one.
  private static var recordSeeds: [[UInt8]] {
    [1, 500].map { repeats in
      let fields: [String: FieldValue] = [
        "title": "Wizard", "body": .text(String(repeating: "earthsea ", count: repeats)),
        "tags": [true, 2.5, -7], "date": .date(.distantPast), "other": .object(["a": .null]),
      ]
      let draft = Draft(id: "1", fields: fields, payload: Array(#"{"title":"Wizard"}"#.utf8))
      return Array(
        PlainRecord(draft, layout: layout).packed(id: "1", with: dictionaries).dropFirst(4))
    }
  }

  private static func readRecord(_ bytes: [UInt8]) throws {
    func stored(_ bytes: [UInt8]) -> StoredRecord {
      StoredRecord(
        number: 0, id: "1", serial: 1, bytes: bytes, layout: layout, dictionaries: dictionaries)
    }
    let checksum = StoredRecord.checksum(id: "1", bytes: [0, 0, 0, 0] + bytes)
    let record = stored(withUnsafeBytes(of: checksum.littleEndian, Array.init) + bytes)
    _ = record.byteCount
    for position in layout.fields.indices { _ = try? record.value(at: position).description }
    var builder = TermBuilder(layout: layout)
    if record.byteCount < 1_000 {
      _ = try RecordChange(of: 0, from: nil, to: record, layout: layout, builder: &builder)
    }
    let draft = try record.draft()
    _ = try? RecordCoder<SearchDocument>.record(from: draft)
    let plain = PlainRecord(draft, layout: layout)
    try require(
      (try? stored(plain.packed(id: "1", with: dictionaries)).plain()) == plain,
      "A record is stored as it is.")
  }

  // MARK: Queries

  private static let languages: [Layout] = ["en", "de", "tr", "sr"].map {
    Layout(Manifest(fields: layout.fields, locale: $0, rules: ""), unicode: platformUnicode)
  }

  /// Parses a text, and looks for it in itself, both whole and by its sketch.
  /// Each character of the text is the source's own, an entity's, or a gap, and they are in order.
  private static func readMarkup(_ bytes: [UInt8]) throws {
    let source = String(decoding: bytes, as: UTF8.self)
    let given = Array(source.utf8)
    for plain in [
      VisibleText(html: source, tracksOrigins: true),
      VisibleText(markdown: source, tracksOrigins: true),
    ] {
      var start = 0
      for (offset, byte) in plain.text.utf8.enumerated() where byte > 0x20 {
        guard let origin = plain.origins(of: offset..<offset + 1).first, origin.lowerBound >= start,
          given[origin] == [byte] || given[origin].first == UInt8(ascii: "&")
        else { throw Violation(rule: "plain text comes from its source") }
        start = origin.lowerBound
      }
    }
  }

  private static func readQuery(_ bytes: [UInt8]) throws {
    let text = String(decoding: bytes.prefix(200), as: UTF8.self)
    try languages[bytes.count % languages.count].withAnalyzer { analyzer in
      var query = ParsedQuery(text, analyzer: &analyzer)
      query.addCharacterPairs()
      let words = (query.words + query.exclusions).map {
        $0.readings.sorted { $0.closeness < $1.closeness }
      }
      try require(
        query.words.allSatisfy { $0.source.upperBound <= text.utf8.count },
        "A word is in its query.")
      let whole = Matcher(analyzer.analyze(text))
      let ranges = words.flatMap { whole.matches(of: $0) }.map(\.range)
      var sketched = PassageMatcher(text, adding: [], words: words, analyzer: &analyzer)
      try require(Set(sketched.matches(in: 0..<Int.max)) == Set(ranges), "A sketch hides no match.")
      _ = Highlight(text: text, ranges: text.characterRanges(covering: ranges)).snippet(length: 10)
    }
  }
}

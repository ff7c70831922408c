import Foundation
import InklingSQLite
import Testing

@testable import Inkling

/// One flipped bit, in each table and index of the file in turn, must end in the right answers, an
/// error or a failed check.
@Suite(.timeLimit(.minutes(30)))
struct BitFlipTests {
  private typealias Index = SearchIndex<SearchDocument>

  private static let queries: [SearchQuery] = [
    SearchQuery(countedFacets: ["genre", "year", "author"]), SearchQuery("wizzard"),
    SearchQuery("s"),
    SearchQuery("\"the ocean\""), SearchQuery("otebook"), SearchQuery("v", limit: 300),
    SearchQuery("volume 1", order: .relevance),
    SearchQuery(order: .descending("title"), limit: 300),
    SearchQuery(filter: .field("year") > 1960 && .field("genre") == "fantasy"),
  ]

  @Test func noFlipChangesAnAnswerUnnoticed() async throws {
    let folder = try await Self.sample()
    let (sound, right) = (try Data(contentsOf: folder.file()), try await answers(in: folder))
    try #require(right?.contains(nil) == false)
    var (dice, noticed) = (Dice(seed: FuzzSettings.seed), 0)
    for (table, offsets) in try usedOffsets(in: folder, bytes: sound).sorted(by: { $0.key < $1.key }
    ) {
      #expect(!offsets.isEmpty, "The sample leaves \(table) empty.")
      for _ in FuzzSettings.rounds(or: 4) where !offsets.isEmpty {
        let (copy, offset, bit) = (try TemporaryFolder(), dice.pick(offsets), dice.roll(0...7))
        var bytes = sound
        bytes[offset] ^= 1 << bit
        try bytes.write(to: copy.file())
        guard let found = try await answers(in: copy) else {
          noticed += 1
          continue
        }
        let isWrong = zip(found, right ?? []).contains { $0 != nil && $0 != $1 }
        #expect(!isWrong, "Bit \(bit) of byte \(offset), in \(table)")
      }
    }
    #expect(noticed > 0)
  }

  /// A closed index with something in every table.
  @MainActor
  private static func sample() async throws -> TemporaryFolder {
    let folder = try TemporaryFolder()
    var options = SearchIndexOptions()
    (options.tuning.broadCost, options.tuning.landmarkSpacing) = (200, 8)
    let index = try await folder.shelf(options: options)
    try await index.upsert((10..<270).map { Book(id: $0, title: "V\($0)", year: 1900 + $0 % 99) })
    try await index.transaction {
      try $0.upsert(Book(id: 11, title: "Volume 1"))
      $0.setMarker(Data("a history token".utf8), named: "history")
    }
    try await Index(at: folder.file(), options: options).upsert(
      SearchDocument(id: "cafe\u{301}", fields: ["title": "Spelled apart"]))
    try await index.recordChoice(id: 4, for: "stanislaw")
    let model = SearchModel(index)
    try await model.type("wizard of earthsea")
    model.submit()
    await index.close()
    return folder
  }

  /// What an index answers, with `nil` for an error. There are no answers if its check fails.
  private func answers(in folder: TemporaryFolder) async throws -> [String?]? {
    let index = Index(at: folder.file())
    guard (try? await index.check()) == [] else { return nil }
    var answers: [String?] = []
    for query in Self.queries {
      let page = try? await index.search(query)
      let counts = page?.counts?.sorted { $0.key < $1.key } ?? []
      answers.append(page.map { "\($0) \(counts) \($0.correction ?? "")" })
    }
    answers.append(try? await "\(index.record(id: "4")?.fields.sorted { $0.key < $1.key } ?? [])")
    answers.append(try? await "\(Array(index.marker(named: "history") ?? Data()))")
    answers.append(try? await "\(index.store.pool.read { try $0.recents.all() })")
    answers.append(try? await "\(index.info().fields)")
    await index.close()
    return answers
  }

  /// For each table and index, the bytes of its pages that are in use.
  private func usedOffsets(in folder: TemporaryFolder, bytes: Data) throws -> [String: [Int]] {
    let sql = "SELECT name, pgoffset, pgsize, pagetype = 'overflow' FROM dbstat"
    let pages = try folder.connect().all(sql) { row in
      let (start, size) = (Int(row.integer(1)), Int(row.integer(2)))
      // A page's header says where its cells begin. The first page's is after that of the file.
      let header = max(start, 100)
      let cells = row.integer(3) == 1 ? 0 : Int(bytes[header + 5]) << 8 | Int(bytes[header + 6])
      return (row.text(0), Array(start + cells..<start + size))
    }
    return Dictionary(pages, uniquingKeysWith: +)
  }
}

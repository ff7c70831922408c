import Foundation
import Inkling
import Testing

struct SavedFormatTests {
  /// A record with every kind of value. It must not change, since the saved indexes hold it.
  private struct Letter: Searchable, Codable, Equatable {
    let id: Int
    var subject: String
    var body: String?
    var tags: [String] = []
    var isRead: Bool = false
    var weight: Double = 0.5
    var pages: Int = 1
    var sent: Date = Date(timeIntervalSince1970: 1_700_000_000)

    static let schema: SearchSchema<Letter> = [
      .text("subject", \.subject), .text("body", \.body), .text("tags", \.tags).faceted(),
      .facet("isRead", \.isRead), .facet("weight", \.weight), .facet("pages", \.pages),
      .boost("sent", \.sent),
    ]
  }

  private static let letters: [Letter] = [
    Letter(id: 1, subject: "Greetings from São Paulo", body: "The notebook arrived.", pages: 3),
    Letter(id: 2, subject: "東京の天気", tags: ["travel", "weather"], isRead: true, weight: -2.25),
    Letter(id: 3, subject: "Notebook order", body: "Greetings.", sent: .distantPast),
  ]

  private static let fixtures: URL = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().appending(path: "Fixtures")

  private static let isSaving: Bool =
    ProcessInfo.processInfo.environment["INKLING_SAVE_FIXTURE"] != nil

  private static func fixture(format: Int) -> URL {
    fixtures.appending(path: "format-\(format).inkling")
  }

  @Test(arguments: [1, 2, 3])
  func opensAnIndexOfEachFormat(format: Int) async throws {
    if Self.isSaving, !FileManager.default.fileExists(atPath: Self.fixture(format: format).path) {
      try await saveCurrentFormat()
    }
    let folder = try TemporaryFolder()
    try FileManager.default.copyItem(at: Self.fixture(format: format), to: folder.file())
    let index = SearchIndex<Letter>(at: folder.file())
    #expect(try await index.check() == [])
    #expect(
      try await index.search("").hits.map { try $0.record() }.sorted { $0.id < $1.id }
        == Self.letters)
    #expect(try await index.marker(named: "history") == Data([1, 2, 3]))
    for (text, ids) in [("sao pa", [1]), ("notebok", [3, 1]), ("東京", [2]), ("order", [3])] {
      #expect(try await index.search(text).hits.map(\.id) == ids, "\(text)")
    }
    #expect(try await index.search("") { $0.weight < 0 && $0.isRead == true }.hits.map(\.id) == [2])

    try await index.synchronize(with: [Self.letters[0], Letter(id: 4, subject: "Notebook")])
    #expect(try await index.ids("notebook") == [1, 4])
    #expect(try await index.check() == [])
  }

  private func saveCurrentFormat() async throws {
    let index = SearchIndex<Letter>.inMemory(
      options: SearchIndexOptions(locale: Locale(identifier: "en")))
    // Several commits, so that the file has the segments and deletions of an index in use.
    for letter in [Letter(id: 9, subject: "Withdrawn order")] + Self.letters {
      try await index.upsert(letter)
    }
    try await index.transaction {
      try $0.delete(id: 9)
      $0.setMarker(Data([1, 2, 3]), named: "history")
    }
    try await index.backUp(to: Self.fixture(format: index.info().formatVersion))
  }
}

import Foundation
import Inkling
import Testing

struct IndexTests {
  @Test(arguments: [
    ("wizzard earths", ["1: A [Wizard] of [Earths]ea"]),
    ("wiz", ["1: A [Wiz]ard of Earthsea", "2: The Tombs of Atuan"]),
    ("newyork", ["3: Maigret à [New York]"]),
    ("book", ["5: The Note[book]"]),
    ("stanislaw", ["4: Solaris"]),
    ("ocean -solaris", ["3: Maigret à New York"]),
  ])
  func findsAndHighlights(text: String, expected: [String]) async throws {
    let page = try await SearchIndex.shelf().search(text)
    #expect(page.hits.map(\.description) == expected)
  }

  @Test func keepsRecordsInAFile() async throws {
    let folder = try TemporaryFolder()
    let index = SearchIndex<Book>(at: folder.file())
    try await index.upsert(Book.shelf)
    try await index.delete(id: 1)
    await index.close()

    let reopened = SearchIndex<Book>(at: folder.file())
    let page = try await reopened.search("wizard") { $0.genre == .fantasy && $0.year >= 1970 }
    #expect(try page.hits.map { try $0.record() } == [Book.shelf[1]])
    try await reopened.compact()
    #expect(try await reopened.check() == [])
    #expect(try await reopened.count() == 4)
  }
}

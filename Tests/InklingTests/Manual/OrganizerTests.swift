import Foundation
import Inkling
import Testing

@testable import InklingOrganizerExample

/// The app in Examples/Organizer, used as its views would use it.
@MainActor @Suite(.timeLimit(.minutes(10)))
struct OrganizerTests {
  private let folder: TemporaryFolder
  private let app: Organizer
  private var search: SearchModel<InklingOrganizerExample.Item> { app.everything }

  init() async throws {
    func day(_ number: Double) -> Date { Date(timeIntervalSince1970: number * 86_400) }
    folder = try TemporaryFolder()
    app = Organizer(at: folder.file(), timeZone: .gmt)
    try await app.index.upsert([
      .contact(Contact(id: 1, name: "Marta Ruiz", phone: "07700 900461")),
      .contact(Contact(id: 2, name: "Ali Demir")), .contact(Contact(id: 3, name: "Zoë Adler")),
      .note(Note(id: 1, title: "Market list", body: "Figs and bread", edited: day(9))),
      .note(Note(id: 2, title: "Presents", body: "A scarf for Marta", edited: day(1))),
      .message(Message(id: 1, thread: 1, subject: "Lunch", text: "Is Marta in?", sent: day(2))),
      .message(Message(id: 2, thread: 1, subject: "Re: Lunch", text: "Marta is", sent: day(3))),
      .message(Message(id: 3, thread: 1, subject: "Re: Lunch", text: "Hi Marta", sent: day(4))),
      .message(Message(id: 4, thread: 2, subject: "Tickets", text: "For Marta", sent: day(5))),
    ])
  }

  @Test func oneFieldFindsEveryKindInSections() async throws {
    try await search.type("marta")
    #expect(search.topHits.map(\.title.text) == ["Marta Ruiz", "Tickets"])
    #expect(
      search.sections.map { "\($0.label): \($0.hits.count) of \($0.count)" }
        == ["Contacts: 1 of 1", "Messages: 3 of 4", "Notes: 1 of 1"])

    try await search.type("scarf unicorn")
    #expect(search.hits.map(\.missingWords) == [["unicorn"]])
  }

  @Test func anOpenedHitComesFirstAfterARestart() async throws {
    try await search.type("mar")
    let hit = try #require(search.hits.last { $0.title.text == "Presents" })
    #expect(search.topHits.first != hit)
    #expect(try app.open(hit, in: search).details == "A scarf for Marta")
    await app.index.close()

    let next = Organizer(at: folder.file())
    try await next.everything.type("ma")
    #expect(next.everything.topHits.first?.id == hit.id)
  }

  @Test func aPinnedNoteLeads() async throws {
    search.text = "marta"
    try await app.togglePin(ofNote: 2)
    try await search.settle()
    #expect(search.sections.map(\.label) == ["Notes", "Contacts", "Messages"])
    try await app.unpinAllNotes()
    try await search.settle()
    #expect(search.sections.map(\.label) == ["Contacts", "Messages", "Notes"])
  }

  @Test func operatorsNarrowTheSearch() async throws {
    try await search.type("title:tickets OR title:presents kind:mess")
    #expect(search.hits.map(\.title.text) == ["Tickets"])
    try await search.type("thread:1")
    #expect(search.hits.isEmpty)
  }

  @Test func conversationsHaveOneHitAThread() async throws {
    try await app.conversations.type("marta")
    #expect(app.conversations.hits.map(\.id.number) == [4, 3])
    #expect(app.conversations.hits.map(\.group?.count) == [1, 3])
    try await app.delete(thread: 1)
    try await app.conversations.settle()
    #expect(app.conversations.hits.map(\.id.number) == [4])
  }

  @Test func theAddressBookJumpsToALetter() async throws {
    app.addressBook.jump(to: "M")
    try await app.addressBook.settle()
    #expect(app.addressBook.hits.map(\.title.text) == ["Marta Ruiz", "Zoë Adler"])
  }

  @Test func aRestartKeepsTheSearchAndEachScreensRecentOnes() async throws {
    try await search.type("date:>1970-01-04 marta")
    try await search.submitAndSettle()

    let next = Organizer(at: folder.file())
    try next.restoreSearch(from: app.savedSearch())
    try await next.everything.settle()
    try await next.conversations.settle()
    #expect(next.everything.tokens.map(\.label) == ["date > 1970-01-04"])
    #expect(next.everything.hits.map(\.id.number) == [4, 3])
    #expect(next.everything.recentSearches == ["marta"] && next.conversations.recentSearches == [])
  }
}

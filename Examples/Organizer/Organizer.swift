import Foundation
import Inkling

/// An app that keeps contacts, notes and messages: all of it but its views.
@MainActor
final class Organizer {
  let index: SearchIndex<Item>
  /// The main search field, with a few top hits and then a section for each kind.
  let everything: SearchModel<Item>
  /// The list of conversations, with one hit for each thread and the recent ones first.
  let conversations: SearchModel<Item>
  /// The address book, in the order of names and with an A to Z index.
  let addressBook: SearchModel<Item>

  init(at url: URL, timeZone: TimeZone = .autoupdatingCurrent) {
    let index = SearchIndex<Item>(at: url)
    func screen(_ name: String, _ configure: (inout SearchConfiguration) -> Void)
      -> SearchModel<Item>
    {
      var configuration = SearchConfiguration(configure)
      configuration.recentSearchList = name
      configuration.partialMatches = .whenEmpty
      configuration.loadedHitLimit = 200
      configuration.timeZone = timeZone
      // A thread's number means nothing to the user.
      configuration.operators = .excluding(["thread"])
      return SearchModel(index, configuration: configuration)
    }
    self.index = index

    everything = screen("everything") {
      $0.grouping = SearchGrouping(by: \Item.id.kind, hitsPerGroup: 3, topHitLimit: 2)
      $0.promoted = index.filter { $0.isPinned == true }
      $0.label = { _, value in value.description.capitalized }
    }

    conversations = screen("conversations") { $0.grouping = SearchGrouping(by: \Item.thread) }
    conversations.baseFilter = .field("kind") == Item.Kind.messages
    conversations.order = .recent("date", halfLife: 30 * 86_400)

    addressBook = screen("address book") { _ in }
    addressBook.baseFilter = .field("kind") == Item.Kind.contacts
    addressBook.order = .ascending(\Item.title)
  }

  /// Returns the record to show for a tapped hit, which will come first for that text from now on.
  func open(_ hit: SearchHit<Item>, in search: SearchModel<Item>) throws -> Item {
    search.choose(hit)
    return try hit.record()
  }

  func togglePin(ofNote number: Int) async throws {
    try await index.update(id: Item.ID(kind: .notes, number: number)) { item in
      guard case .note(var note) = item else { return }
      note.isPinned.toggle()
      item = .note(note)
    }
  }

  func unpinAllNotes() async throws {
    try await index.update {
      $0.isPinned == true
    } with: { item in
      guard case .note(var note) = item else { return }
      note.isPinned = false
      item = .note(note)
    }
  }

  func delete(thread: Int) async throws { try await index.delete { $0.thread == thread } }
}

/// State restoration.
extension Organizer {
  private struct SavedSearch: Codable {
    let text: String
    let tokens: [SearchToken]
  }

  func savedSearch() throws -> Data {
    try JSONEncoder().encode(SavedSearch(text: everything.text, tokens: everything.tokens))
  }

  func restoreSearch(from data: Data) throws {
    let saved = try JSONDecoder().decode(SavedSearch.self, from: data)
    (everything.text, everything.tokens) = (saved.text, saved.tokens)
  }
}

import Foundation
import Inkling

/// A record of a ledger. A ledger changes in numbered rounds, and the number of the last round says
/// exactly what an index must hold.
package struct Entry: Searchable, Codable, Hashable, Sendable {
  package let id: Int
  package let title: String
  package let note: String
  package let round: Int

  package static let schema: SearchSchema<Entry> = [.text("title", \.title), .boost(\.round)]

  /// A schema that an index with the usual one must be rebuilt for.
  package static let widerSchema: SearchSchema<Entry> = [
    .text("title", \.title), .text("note", \.note), .boost(\.round),
  ]

  package init(id: Int, title: String, note: String = "", round: Int = 0) {
    (self.id, self.title, self.note, self.round) = (id, title, note, round)
  }

  /// What the ledger holds after a round. Each round adds, changes and removes some records.
  package static func all(after round: Int, count: Int = 8) -> [Entry] {
    guard round > 0 else { return [] }
    return (3 * round..<3 * round + count).map {
      Entry(id: $0, title: "ledger \(word(for: round)) \($0)", note: "margin \($0)", round: round)
    }
  }

  /// A word that only one round's records have.
  package static func word(for round: Int) -> String { "r\(round)x" }
}

extension SearchIndex<Entry> {
  /// Brings the ledger from the round before to this one, in one transaction.
  package func commit(round: Int, count: Int = 8) async throws {
    try await transaction { changes in
      for entry in Entry.all(after: round - 1).prefix(3) { try changes.delete(id: entry.id) }
      try changes.upsert(Entry.all(after: round, count: count))
      changes.setMarker(Data(String(round).utf8), named: "round")
    }
  }
}

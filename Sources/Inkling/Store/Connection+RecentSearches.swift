import InklingSQLite

extension Connection {
  /// The searches that the user has submitted, the newest first.
  func recentSearches() throws -> [String] {
    try all("SELECT text FROM recents ORDER BY position") { $0.text(0) }
  }

  /// Replaces them, inside the caller's transaction.
  func store(recentSearches: [String]) throws {
    try run("DELETE FROM recents")
    for text in recentSearches { try run("INSERT INTO recents(text) VALUES (?1)", .text(text)) }
  }
}

import Foundation
import Observation

/// One list of submitted searches. A change shows at once, and is stored in the background.
@MainActor @Observable
final class RecentSearches {
  private struct Change {
    /// Whether the user asked for something to be forgotten.
    let isRemoval: Bool
    let apply: @Sendable ([String]) -> [String]
  }

  let list: String
  let work: LiveWork
  var limit: Int

  private var stored: [String] = []
  /// The changes that are not stored yet. If the index is read-only, they stay here for the life of
  /// the model.
  private var unsaved: [Change] = []

  private let store: Store
  @ObservationIgnored private var lastSave: Task<Void, Never>?
  /// Counts the saves, so that a read can tell that a save finished meanwhile and its result is
  /// stale.
  @ObservationIgnored private var saveCount: Int = 0

  init(in store: Store, configuration: SearchConfiguration) {
    self.store = store
    list = configuration.recentSearchList
    work = store.observer.liveWork.add(priority: .utility)
    limit = configuration.recentSearchLimit
  }

  /// The newest first.
  var searches: [String] { Self.tidied(unsaved.reduce(stored) { $1.apply($0) }, limit: limit) }

  func add(_ text: String) {
    let text = text.trimmingCharacters(in: .whitespacesAndNewlines)
    guard limit > 0, !text.isEmpty, text.utf8.count <= SearchLimits.queryBytes else { return }
    change(isRemoval: false) { [limit] in Self.tidied([text] + $0, limit: limit) }
  }

  func remove(_ text: String) { change(isRemoval: true) { $0.filter { $0 != text } } }

  func removeAll() { change(isRemoval: true) { _ in [] } }

  /// Reads the stored list, and returns whether it has changed.
  @discardableResult
  func load(_ urgency: ReaderPool.Urgency) async throws -> Bool {
    let earlierSaves = saveCount
    let found = try await store.pool.read(urgency) { [list] in try $0.recents.all(in: list) }
    guard saveCount == earlierSaves, found != stored else { return false }
    stored = found
    return true
  }

  /// Reads the list again after each write, so that erasing the index empties it.
  func follow(onChange: @escaping @MainActor () -> Void) {
    work.start { [weak self] _ in
      if (try? await self?.load(.background)) == true { await onChange() }
    }
  }

  private func change(isRemoval: Bool, _ apply: @escaping @Sendable ([String]) -> [String]) {
    unsaved.append(Change(isRemoval: isRemoval, apply: apply))
    lastSave = store.writes.tasks.add {
      Task { [earlier = lastSave] in
        await earlier?.value
        try? await save()
      }
    }
  }

  private func save() async throws {
    let changes = unsaved
    guard !changes.isEmpty else { return }
    let saved: [String]? = try await store.writes.withWriter { [list] database in
      guard database.isWritable else { return nil }
      let table = RecentTable(connection: database.connection)
      database.hasWritten = true
      return try database.connection.write {
        let searches = try changes.reduce(table.all(in: list)) { $1.apply($0) }
        try table.replace(with: searches, in: list)
        if changes.contains(where: \.isRemoval) {
          try StateTable(connection: database.connection).noteRemoval()
        }
        return searches
      }
    }
    guard let saved else { return }
    (stored, saveCount) = (saved, saveCount + 1)
    unsaved.removeFirst(changes.count)
  }

  /// The first `limit` searches, without those that differ from an earlier one only in case.
  private nonisolated static func tidied(_ searches: [String], limit: Int) -> [String] {
    var seen: Set<String> = []
    return Array(searches.filter { seen.insert($0.lowercased()).inserted }.prefix(max(0, limit)))
  }
}

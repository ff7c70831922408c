/// Changes that wait to be written, in order, with only the last one for each record.
final class ChangeQueue: Sendable {
  private struct State {
    var changes: [Change] = []
    /// Where the change for each id is. Ids are compared by their bytes, as the file does.
    var positions: [[UInt8]: Int] = [:]
    var isFlushScheduled: Bool = false

    mutating func append(_ change: Change) {
      let id: [UInt8]
      switch change {
      case .upsert(let draft): id = Array(draft.id.utf8)
      case .delete(let key): id = Array(key.utf8)
      case .removeAll, .setMarker: return changes.append(change)
      }
      if let position = positions[id] {
        changes[position] = change
      } else {
        positions[id] = changes.count
        changes.append(change)
      }
    }
  }

  private let state: Locked<State> = Locked(State())

  var isEmpty: Bool { state.withLock { $0.changes.isEmpty } }

  /// Returns whether the caller must schedule a flush.
  func append(_ change: Change) -> Bool {
    state.withLock { state in
      defer { state.isFlushScheduled = true }
      state.append(change)
      return !state.isFlushScheduled
    }
  }

  func take() -> [Change] {
    state.withLock { state in
      defer { state = State() }
      return state.changes
    }
  }

  /// Returns changes that could not be written to the front of the queue.
  func putBack(_ changes: [Change]) {
    state.withLock { state in
      let newer = state.changes
      (state.changes, state.positions) = ([], [:])
      for change in changes + newer { state.append(change) }
    }
  }
}

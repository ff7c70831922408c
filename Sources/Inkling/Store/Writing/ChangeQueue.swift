import InklingText

/// Changes that wait to be written, in order, with only the last one for each record.
///
/// Changes gather in numbered batches. A write seals the open batch when it is called, and commits
/// only the batches up to that one before its own changes. A change that is enqueued after the call
/// is then committed after the write, and is not overwritten by it.
final class ChangeQueue: Sendable {
  private struct Batch {
    let number: Int
    var changes: [Change] = []
    /// Where the change for each id is.
    var positions: [String: Int] = [:]

    mutating func append(_ change: Change, id: String) {
      if let position = positions[id] {
        changes[position] = change
      } else {
        positions[id] = changes.count
        changes.append(change)
      }
    }
  }

  private struct State {
    var batches: [Batch] = []
    var openNumber: Int = 0
  }

  private let state: Locked<State> = Locked(State())

  var isEmpty: Bool { state.withLock { $0.batches.isEmpty } }

  /// Adds a change. If it is the first in its batch, returns the batch's number, and the caller
  /// must then arrange for that batch to be written.
  func append(_ change: Change, id: String) -> Int? {
    state.withLock { state in
      let isFirst = state.batches.last?.number != state.openNumber
      if isFirst { state.batches.append(Batch(number: state.openNumber)) }
      state.batches[state.batches.count - 1].append(change, id: id.streamSafe)
      return isFirst ? state.openNumber : nil
    }
  }

  /// Ends the open batch, and returns its number.
  func seal() -> Int {
    state.withLock { state in
      defer { state.openNumber += 1 }
      return state.openNumber
    }
  }

  /// Seals batch `number`, and returns the changes in it and in all earlier batches. They stay in
  /// the queue until ``remove(through:)``.
  func changes(through number: Int) -> [Change] {
    state.withLock { state in
      state.openNumber = max(state.openNumber, number + 1)
      return state.batches.prefix { $0.number <= number }.flatMap(\.changes)
    }
  }

  func remove(through number: Int) {
    state.withLock { $0.batches.removeAll { $0.number <= number } }
  }
}

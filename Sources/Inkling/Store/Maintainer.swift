import Foundation
import InklingSQLite

/// Checks, repairs, compacts, erases and backs up an index. Each job that writes holds the writer's
/// turn from start to end, so the index cannot be closed between its steps.
struct Maintainer: Sendable {
  let pool: ConnectionPool
  let writes: WriteQueue
  let observer: ChangeObserver
  let releaseMemory: @Sendable () -> Void

  private var opener: Opener { pool.opener }

  /// Returns the index's problems. `further` is an extra check that runs only if there are no
  /// others.
  func check(further: @Sendable (Snapshot) throws -> String?) async throws -> [String] {
    // Unlike a write, this does not commit the enqueued changes first, because damage could make
    // that fail.
    try await writes.turn.holding {
      do {
        try await pool.open()
        return try await pool.onWriter { database in
          let problems = try database.problems()
          return try problems.isEmpty ? database.read(further).map { [$0] } ?? [] : problems
        }
      } catch let error as SearchError where error.code == .damaged {
        return [error.description]
      }
    }
  }

  func repair(progress: ProgressHandler?) async throws -> [String] {
    let rebuild = Rebuild(opener: opener, purpose: .repair, progress: progress)
    return try await writes.turn.holding {
      do {
        let outcome = try await onDamagedFile(rebuild.replace)
        observer.announce(outcome.state.revision)
        try? await writes.commitEnqueued(through: writes.queue.seal())
        return outcome.damagedIDs
      } catch let error as SearchError where error.code == .damaged {
        throw SearchError.beyondRepair
      }
    }
  }

  func compact(progress: ProgressHandler?) async throws {
    let rebuild = Rebuild(opener: opener, purpose: .compaction, progress: progress)
    try await writes.withTurn(after: writes.queue.seal()) {
      try await pool.open()
      try await conclude(pool.onWriter { try Self.replaceWithoutTrace($0, by: rebuild) })
    }
  }

  func erase() async throws {
    // A search that was submitted a moment ago must not be remembered afterwards.
    await writes.tasks.finish()
    let (rebuild, batch) = (Rebuild(opener: opener, purpose: .erasure), writes.queue.seal())
    try await writes.turn.holding {
      let result = try await onDamagedFile { try Self.replaceWithoutTrace($0, by: rebuild) }
      writes.queue.remove(through: batch)
      releaseMemory()
      try conclude(result)
    }
  }

  func backUp(to url: URL, includingHistory: Bool) async throws {
    guard url.isFileURL else { throw SearchError.notAFile(url.absoluteString) }
    let path = url.absoluteURL.path
    try await pool.withReader(.bulk) { [opener] database in
      let backup = Backup(path: path, options: opener.options)
      try backup.prepare()
      let rebuild = Rebuild(opener: opener, purpose: includingHistory ? .compaction : .shipping)
      if includingHistory, try backup.writePurged(from: database) { return }
      let copy = try database.watching {
        try database.connection.read { try rebuild.copy(of: database.contents()).database }
      }
      try backup.write(from: copy)
    }
  }

  private typealias Replacement = (revision: Int64, isLogEmpty: Result<Bool, any Error>)

  private static func replaceWithoutTrace(_ database: Database, by rebuild: Rebuild) throws
    -> Replacement
  {
    let revision = try rebuild.replace(database).state.revision
    return (revision, Result { try database.connection.retry(database.emptyLog) })
  }

  /// Announces the rebuilt index, and then throws if the log could not be emptied. The rebuild is
  /// committed either way, but the old text is then still in the log.
  private func conclude(_ replacement: Replacement) throws {
    observer.announce(replacement.revision)
    do {
      guard try replacement.isLogEmpty.get() else { throw SearchError.busy(opener.context.name) }
    } catch let error as SQLiteError {
      throw SearchError(error, path: opener.context.name)
    }
  }

  /// Runs `body` on a connection of its own, since the file may be too damaged to open.
  private func onDamagedFile<Value: Sendable>(_ body: @Sendable (Database) throws -> Value)
    async throws -> Value
  {
    guard opener.context.path != nil else { return try await pool.onWriter(body) }
    return try await pool.writer.performApart { [opener] in
      ConvertedCopies(of: opener.context).removeAll()
      return try body(opener.connect(toleratingTruncation: true))
    }
  }
}

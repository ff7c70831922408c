import Dispatch
import InklingSQLite

/// Owns one connection, and makes its blocking calls on a queue of its own.
actor Lane {
  /// How long a read is repeated at least, if the file keeps changing under it.
  private static let leastPatience: Duration = .seconds(1)

  private let executor: QueueExecutor
  private let context: IndexContext
  private var database: Database?

  init(_ name: String, context: IndexContext, qos: DispatchQoS) {
    executor = QueueExecutor(label: "inkling.\(name)", qos: qos)
    self.context = context
  }

  nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

  /// Runs `body` on the connection, which `open` makes if there is none.
  func perform<Result: Sendable>(
    opening open: @Sendable () throws -> Database, _ body: @Sendable (Database) throws -> Result
  ) throws -> Result {
    let start = ContinuousClock.now
    repeat {
      do {
        return try perform {
          let database = try database ?? open()
          self.database = database
          return try body(database)
        }
      } catch is FileWatch.Changed {
        database = nil
        context.cache.removeAll()
      }
    } while start.duration(to: .now) < max(context.lockTimeout, Self.leastPatience)
    throw SearchError.busy(context.name)
  }

  /// Runs blocking work that brings its own connection.
  func performApart<Result: Sendable>(_ body: @Sendable () throws -> Result) throws -> Result {
    try perform(body)
  }

  /// Rolls back the write in progress, even in a cancelled task.
  func abandonWrite() { database?.abandonWrite() }

  func releaseMemory() { database?.connection.forgetCachedPages() }

  func close() { database = nil }

  private func perform<Result>(_ body: () throws -> Result) throws -> Result {
    try Task.checkCancellation()
    do {
      return try body()
    } catch let error as SQLiteError {
      throw SearchError(error, path: context.name)
    }
  }
}

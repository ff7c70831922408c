/// Tasks that use an index and that no caller awaits. Closing the index waits for them instead.
final class BackgroundTasks: Sendable {
  private let tasks: Locked<Set<Task<Void, Never>>> = Locked([])

  /// Keeps track of the task that `start` makes. Any ``LiveWork`` that it starts is a follow-up.
  @discardableResult
  func add(_ start: () -> Task<Void, Never>) -> Task<Void, Never> {
    let task = LiveWork.followingUp(start)
    tasks.withLock { _ = $0.insert(task) }
    Task { [tasks] in
      await task.value
      tasks.withLock { _ = $0.remove(task) }
    }
    return task
  }

  /// Waits for the tasks that are running now, but not for any that are added later.
  func finish() async { for task in tasks.withLock({ $0 }) { await task.value } }
}

/// Runs the newest of a series of jobs, and runs it again when the index changes.
final class LiveWork: Sendable {
  typealias Job = @Sendable () async -> Void

  /// The work that follows one index. It keeps none of it alive.
  final class Registry: Sendable {
    private struct Entry {
      weak var work: LiveWork?
    }

    private let entries: Locked<[Entry]> = Locked([])

    var all: [LiveWork] { entries.withLock { $0 }.compactMap(\.work) }

    func add(priority: TaskPriority) -> LiveWork {
      let work = LiveWork(priority: priority)
      entries.withLock { $0 = $0.filter { $0.work != nil } + [Entry(work: work)] }
      return work
    }
  }

  private struct State {
    var job: Job?
    var task: Task<Void, Never>?
    /// Whether the index has changed since the running job began.
    var isOutdated: Bool = false
  }

  private let priority: TaskPriority
  private let state: Locked<State> = Locked(State())

  private init(priority: TaskPriority) { self.priority = priority }

  deinit { start(nil) }

  /// Cancels the current job, and starts another if one is given.
  func start(_ job: Job?) {
    let previous = state.withLock { state in
      let previous = state
      previous.task?.cancel()
      state = State(job: job, task: job.map(run))
      return previous
    }
    // Released outside the lock, since a job may hold the last reference to anything.
    withExtendedLifetime(previous) {}
  }

  /// Runs the job again. A run under way ends first, or a busy writer would starve it.
  func refresh() {
    state.withLock { state in
      if state.task == nil { state.task = state.job.map(run) } else { state.isOutdated = true }
    }
  }

  /// Waits for the run under way.
  func settle() async { await state.withLock { $0.task }?.value }

  private func run(_ job: @escaping Job) -> Task<Void, Never> {
    Task(priority: priority) { [state] in
      var runsAgain = true
      while runsAgain {
        await job()
        runsAgain = state.withLock { state in
          guard !Task.isCancelled else { return false }
          defer { state.isOutdated = false }
          if !state.isOutdated { state.task = nil }
          return state.isOutdated
        }
      }
    }
  }
}

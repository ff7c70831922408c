/// Runs the newest of a series of jobs, and runs it again when the index changes.
final class LiveWork: Sendable {
  /// A job stays on the actor that it is given, if any.
  typealias Job = @Sendable (isolated (any Actor)?) async -> Void
  /// The lane on whose queue a job is to begin.
  typealias Starting = @Sendable () -> Lane

  /// The work that follows one index. It keeps none of it alive.
  final class Registry: Sendable {
    private struct Entry {
      weak var work: LiveWork?
    }

    private let entries: Locked<[Entry]> = Locked([])

    var all: [LiveWork] { entries.withLock { $0 }.compactMap(\.work) }

    func add(priority: TaskPriority, startingOn lane: Starting? = nil) -> LiveWork {
      let work = LiveWork(priority: priority, lane: lane)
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
  private let lane: Starting?
  private let state: Locked<State> = Locked(State())

  private init(priority: TaskPriority, lane: Starting?) {
    (self.priority, self.lane) = (priority, lane)
  }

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
    let repeated: Job = { [state] isolation in
      var runsAgain = true
      while runsAgain {
        await job(isolation)
        runsAgain = state.withLock { state in
          guard !Task.isCancelled else { return false }
          defer { state.isOutdated = false }
          if !state.isOutdated { state.task = nil }
          return state.isOutdated
        }
      }
    }
    guard let lane = lane?() else { return Task(priority: priority) { await repeated(nil) } }
    return Task(priority: priority, operation: Errand(lane: lane, job: repeated).run)
  }
}

/// Shares a lane's executor, so that a task made from ``run()`` begins on the lane's queue.
private actor Errand {
  private let lane: Lane
  private let job: LiveWork.Job

  init(lane: Lane, job: @escaping LiveWork.Job) { (self.lane, self.job) = (lane, job) }

  nonisolated var unownedExecutor: UnownedSerialExecutor { lane.unownedExecutor }

  func run() async { await job(self) }
}

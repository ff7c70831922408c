/// Runs the newest of a series of jobs, and runs it again when the index changes.
///
/// While the index is closed, a job that the app starts still runs, and so reopens the index. A
/// *follow-up*, which is a job that earlier work starts, waits until the index is open again.
final class LiveWork: Sendable {
  /// A job runs on the actor that it is passed, if any.
  typealias Job = @Sendable (isolated (any Actor)?) async -> Void
  /// Returns the lane on whose queue a job is to begin.
  typealias Starting = @Sendable () -> Lane

  /// All the live work of one index, held weakly.
  final class Registry: Sendable {
    private let works: WeakList<LiveWork> = WeakList()
    private let isPaused: Locked<Bool> = Locked(false)

    var all: [LiveWork] { works.all }

    func add(priority: TaskPriority, startingOn lane: Starting? = nil) -> LiveWork {
      let work = LiveWork(priority: priority, lane: lane, isPaused: isPaused)
      works.add(work)
      return work
    }

    /// Holds back refreshes and follow-ups.
    func pause() { isPaused.withLock { $0 = true } }

    /// Runs what was held back.
    func resume() {
      isPaused.withLock { $0 = false }
      for work in all { work.state.withLock(work.catchUp) }
    }
  }

  private struct State {
    var job: Job?
    var task: Task<Void, Never>?
    /// Whether the job needs another run, because the index has changed or its run was held back.
    var isOutdated: Bool = false
  }

  @TaskLocal private static var isFollowUp: Bool = false

  private let priority: TaskPriority
  private let lane: Starting?
  private let isPaused: Locked<Bool>
  private let state: Locked<State> = Locked(State())

  private init(priority: TaskPriority, lane: Starting?, isPaused: Locked<Bool>) {
    (self.priority, self.lane, self.isPaused) = (priority, lane, isPaused)
  }

  deinit { start(nil) }

  var isRunning: Bool { state.withLock { $0.task != nil } }

  /// Runs `body` so that any job that it starts counts as a follow-up. That includes the jobs
  /// started by tasks that `body` creates.
  static func followingUp<Result>(_ body: () -> Result) -> Result {
    $isFollowUp.withValue(true, operation: body)
  }

  /// Cancels the current job, and starts another if one is given.
  func start(_ job: Job?) {
    let previous = state.withLock { state in
      let previous = state
      previous.task?.cancel()
      let mustWait = Self.isFollowUp && isPaused.withLock { $0 }
      state = State(job: job, task: mustWait ? nil : job.map(run), isOutdated: mustWait)
      return previous
    }
    // Released outside the lock, since a job may hold the last reference to anything.
    withExtendedLifetime(previous) {}
  }

  /// Runs the job again. A run that is under way is allowed to finish first, since frequent commits
  /// would otherwise keep any run from finishing.
  func refresh() {
    state.withLock { state in
      state.isOutdated = true
      catchUp(&state)
    }
  }

  /// Waits for the run under way.
  func settle() async { await state.withLock { $0.task }?.value }

  private func catchUp(_ state: inout State) {
    guard state.isOutdated, state.task == nil, !isPaused.withLock({ $0 }) else { return }
    (state.task, state.isOutdated) = (state.job.map(run), false)
  }

  private func run(_ job: @escaping Job) -> Task<Void, Never> {
    let repeated: Job = { [state, isPaused] isolation in
      var runsAgain = true
      while runsAgain {
        await job(isolation)
        runsAgain = state.withLock { state in
          guard !Task.isCancelled else { return false }
          let isDue = state.isOutdated && !isPaused.withLock { $0 }
          if isDue { state.isOutdated = false } else { state.task = nil }
          return isDue
        }
      }
    }
    return Self.followingUp {
      guard let lane = lane?() else { return Task(priority: priority) { await repeated(nil) } }
      return Task(priority: priority, operation: LaneJob(lane: lane, job: repeated).run)
    }
  }
}

/// Shares a lane's executor, so that a task made from ``run()`` begins on the lane's queue.
private actor LaneJob {
  private let lane: Lane
  private let job: LiveWork.Job

  init(lane: Lane, job: @escaping LiveWork.Job) { (self.lane, self.job) = (lane, job) }

  nonisolated var unownedExecutor: UnownedSerialExecutor { lane.unownedExecutor }

  func run() async { await job(self) }
}

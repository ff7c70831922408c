/// The connections that reads run on. Each is made when it is first needed.
///
/// Two serve keystrokes, so that one need not wait for the one that it cancelled to wind down. A
/// third serves suggestions, and the counts that no keystroke would cancel. A fourth serves exports
/// and backups. So none of these kinds of work holds up another.
final class ReaderPool: Sendable {
  enum Urgency {
    case interactive
    case background
    case bulk
  }

  /// One read's use of a lane.
  struct Loan {
    fileprivate let number: Int
    fileprivate let lane: Int
  }

  private struct Waiter {
    let lastLoan: Int
    var remaining: Int
    let continuation: CheckedContinuation<Void, Never>
  }

  private struct State {
    var loads: [Int] = [0, 0, 0, 0]
    var loanCount: Int = 0
    var waiters: [Waiter] = []

    /// For hits the first lane is preferred, because its caches are the warmest.
    func lane(for urgency: Urgency) -> Int {
      switch urgency {
      case .interactive: loads[0] <= loads[1] ? 0 : 1
      case .background: 2
      case .bulk: 3
      }
    }
  }

  let lanes: [Lane]
  private let state: Locked<State> = Locked(State())

  init(context: IndexContext) {
    lanes = [
      Lane("reader.1", context: context, qos: .userInitiated),
      Lane("reader.2", context: context, qos: .userInitiated),
      Lane("reader.background", context: context, qos: .utility),
      Lane("reader.bulk", context: context, qos: .utility),
    ]
  }

  var loanCount: Int { state.withLock { $0.loanCount } }

  /// The lane that a read would be lent now.
  func nextLane(for urgency: Urgency) -> Lane { lanes[state.withLock { $0.lane(for: urgency) }] }

  func lend(for urgency: Urgency) -> (Lane, Loan) {
    state.withLock { state in
      let lane = state.lane(for: urgency)
      state.loads[lane] += 1
      state.loanCount += 1
      return (lanes[lane], Loan(number: state.loanCount, lane: lane))
    }
  }

  func takeBack(_ loan: Loan) {
    let finished = state.withLock { state in
      state.loads[loan.lane] -= 1
      for index in state.waiters.indices where loan.number <= state.waiters[index].lastLoan {
        state.waiters[index].remaining -= 1
      }
      defer { state.waiters.removeAll { $0.remaining == 0 } }
      return state.waiters.filter { $0.remaining == 0 }
    }
    for waiter in finished { waiter.continuation.resume() }
  }

  /// Later reads are not waited for, so a stream of them cannot hold the caller up.
  func resumeAfterCurrentReads(_ continuation: CheckedContinuation<Void, Never>) {
    let mustWait = state.withLock { state in
      let current = state.loads.reduce(0, +)
      guard current > 0 else { return false }
      state.waiters.append(
        Waiter(lastLoan: state.loanCount, remaining: current, continuation: continuation))
      return true
    }
    if !mustWait { continuation.resume() }
  }
}

/// The connections that reads run on. Each is made when it is first needed.
///
/// Two serve hits, so that a keystroke need not wait for the one that it cancelled to wind down.
/// A third serves counts and suggestions, which therefore never hold up a keystroke, and a fourth
/// serves exports and backups, which therefore hold up neither.
struct ReaderPool {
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

  let lanes: [Lane]
  private var loads: [Int] = [0, 0, 0, 0]
  private(set) var loanCount: Int = 0
  private var waiters: [Waiter] = []

  private struct Waiter {
    let lastLoan: Int
    var remaining: Int
    let continuation: CheckedContinuation<Void, Never>
  }

  init(site: Site) {
    lanes = [
      Lane("reader.1", site: site, qos: .userInitiated),
      Lane("reader.2", site: site, qos: .userInitiated),
      Lane("reader.background", site: site, qos: .utility),
      Lane("reader.bulk", site: site, qos: .utility),
    ]
  }

  /// For hits the first lane is preferred, because its caches are the warmest.
  mutating func lend(for urgency: Urgency) -> (Lane, Loan) {
    let lane =
      switch urgency {
      case .interactive: loads[0] <= loads[1] ? 0 : 1
      case .background: 2
      case .bulk: 3
      }
    loads[lane] += 1
    loanCount += 1
    return (lanes[lane], Loan(number: loanCount, lane: lane))
  }

  mutating func takeBack(_ loan: Loan) {
    loads[loan.lane] -= 1
    for index in waiters.indices.reversed() where loan.number <= waiters[index].lastLoan {
      waiters[index].remaining -= 1
      if waiters[index].remaining == 0 { waiters.remove(at: index).continuation.resume() }
    }
  }

  /// Later reads are not waited for, so a stream of them cannot hold the caller up.
  mutating func resumeAfterCurrentReads(_ continuation: CheckedContinuation<Void, Never>) {
    let current = loads.reduce(0, +)
    guard current > 0 else { return continuation.resume() }
    waiters.append(Waiter(lastLoan: loanCount, remaining: current, continuation: continuation))
  }
}

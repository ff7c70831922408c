import Foundation

/// Times work that begins and ends on the main actor, in milliseconds and by three clocks.
@MainActor
struct Stopwatch {
  private(set) var elapsed: [Double] = []
  /// The processor time of all threads.
  private(set) var processTime: [Double] = []
  /// The processor time of the main thread.
  private(set) var threadTime: [Double] = []

  mutating func time<Result>(_ body: @MainActor () async throws -> Result) async rethrows -> Result
  {
    let start = ContinuousClock.now
    let (process, thread) = (Self.now(CLOCK_PROCESS_CPUTIME_ID), Self.now(CLOCK_THREAD_CPUTIME_ID))
    let result = try await body()
    threadTime.append(Self.now(CLOCK_THREAD_CPUTIME_ID) - thread)
    processTime.append(Self.now(CLOCK_PROCESS_CPUTIME_ID) - process)
    elapsed.append(start.millisecondsAgo)
    return result
  }

  private static func now(_ clock: clockid_t) -> Double {
    precondition(Thread.isMainThread, "The main actor must keep to one thread.")
    var time = timespec()
    clock_gettime(clock, &time)
    return Double(time.tv_sec) * 1e3 + Double(time.tv_nsec) / 1e6
  }
}

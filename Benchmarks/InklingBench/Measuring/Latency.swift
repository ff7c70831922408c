/// A summary of some timings, in milliseconds.
struct Latency: Encodable, Sendable {
  let count: Int
  let p50: Double
  let p95: Double
  let p99: Double
  let max: Double
  let mean: Double

  init(_ times: [Double]) {
    let sorted = times.sorted()
    // As Python's `statistics.quantiles` does it, which is what times the peers.
    func quantile(_ share: Double) -> Double {
      guard sorted.count > 1 else { return sorted.first ?? 0 }
      let place = min(Swift.max(share * Double(sorted.count + 1) - 1, 0), Double(sorted.count - 1))
      let low = min(Int(place), sorted.count - 2)
      return sorted[low] + (sorted[low + 1] - sorted[low]) * (place - Double(low))
    }
    count = sorted.count
    (p50, p95, p99) = (quantile(0.5), quantile(0.95), quantile(0.99))
    max = sorted.last ?? 0
    mean = sorted.reduce(0, +) / Double(Swift.max(count, 1))
  }
}

extension ContinuousClock.Instant {
  var millisecondsAgo: Double { duration(to: .now) / .milliseconds(1) }
}

import Inkling
import InklingTerminal

/// One line on a terminal that shows how far a long write has come. Elsewhere it prints nothing.
struct ProgressBar: Sendable {
  private struct Drawing {
    let stage: IndexProgress.Stage
    let time: ContinuousClock.Instant
  }

  private static let cells: Int = 24
  private static let erase: String = "\r\u{1B}[K"

  private let channel: Channel
  private let last: Shared<Drawing?> = Shared(nil)

  init(on channel: Channel) { self.channel = channel }

  /// Shows the progress of a write.
  ///
  /// - Parameter shareRead: How much of the input has been read, which is the only measure of the
  ///   first stage when records stream in.
  func show(_ progress: IndexProgress, shareRead: Double? = nil) {
    guard channel.styling != .plain, let columns = channel.columns else { return }
    last.withLock { last in
      if let last, last.stage == progress.stage, last.time.duration(to: .now) < .milliseconds(80) {
        return
      }
      last = Drawing(stage: progress.stage, time: .now)
      // The library counts storing as the first quarter of a write.
      let fraction = progress.fractionCompleted ?? shareRead.map { min($0, 1) / 4 }
      let line = (fraction.map(Self.bar) ?? "") + Self.caption(for: progress)
      try? channel.write(Self.erase + line.truncated(to: columns - 1).rendered(channel.styling))
    }
  }

  /// Removes the bar, to make way for what is printed next.
  func clear() {
    last.withLock { last in
      if last != nil { try? channel.write(Self.erase) }
      last = nil
    }
  }

  private static func bar(at fraction: Double) -> StyledLine {
    let filled = Int(fraction * Double(cells))
    return StyledLine(String(repeating: "█", count: filled), style: .cyan)
      + StyledLine(String(repeating: "░", count: cells - filled), style: .dim)
      + StyledLine(" \(Int(fraction * 100))%").fitted(to: 6)
  }

  private static func caption(for progress: IndexProgress) -> StyledLine {
    switch progress.stage {
    case .storing: "Reading: \(progress.completed.counting("record"))"
    case .indexing: "Indexing: \(progress.completed.counting("record"))"
    case .merging: "Merging"
    }
  }
}

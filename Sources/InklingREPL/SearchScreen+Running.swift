import Inkling
import InklingTerminal
import Observation

/// Shows a search screen for `index` in the terminal, until the user leaves it.
///
/// - Returns: What the user chose, if the screen is a picker and was not cancelled.
@MainActor @discardableResult
package func runSearchScreen(
  index: SearchIndex<SearchDocument>, setup: ScreenSetup, on terminal: FileStream
) async throws -> Choice? {
  let screen = try await SearchScreen(index: index, setup: setup, size: terminal.size)
  // The screen closes when the first task ends: the user quits or chooses, a choice that was
  // waiting for hits is made, or the feed fails.
  try await withThrowingTaskGroup { group in
    let (displays, connect) = AsyncStream.makeStream(
      of: FullScreen.self, bufferingPolicy: .bufferingNewest(1))
    group.addTask { @MainActor @Sendable in
      try await FullScreen.run(on: terminal) { event, display in
        connect.yield(display)
        return screen.handle(event)
      }
    }
    group.addTask {
      for await display in displays { return await keepDrawing(screen, on: display) }
    }
    if let feed = setup.feed { group.addTask { try await screen.follow(feed) } }
    defer { group.cancelAll() }
    try await group.next()
  }
  return screen.choice
}

/// Draws a frame whenever the screen or its model has changed. A burst of changes gets one frame.
/// Returns once the user has made a choice.
@MainActor
private func keepDrawing(_ screen: SearchScreen, on terminal: FullScreen) async {
  // How long to hold a frame back for the hits. They usually come sooner, so a keystroke and its
  // hits share one frame.
  let patience = Duration.milliseconds(16)
  let (wakeUps, alarm) = AsyncStream.makeStream(of: Void.self, bufferingPolicy: .bufferingNewest(1))
  var deadline: ContinuousClock.Instant?
  alarm.yield()
  for await _ in wakeUps {
    screen.catchUp()
    if screen.choice != nil { return }
    if screen.model.phase == .searching, deadline == nil {
      deadline = .now + patience
      Task {
        try? await Task.sleep(for: patience)
        alarm.yield()
      }
    }
    withObservationTracking {
      screen.observe()
    } onChange: {
      alarm.yield()
    }
    if screen.model.phase == .searching, let deadline, .now < deadline { continue }
    deadline = nil
    terminal.draw(ScreenRenderer(screen: screen).frame)
  }
}

/// The whole terminal window, for as long as a full-screen program runs.
@MainActor
package final class FullScreen {
  private let styling: Styling = StandardStream.output.styling
  private var painter: FramePainter
  private var isOpen: Bool = true

  private init() {
    painter = FramePainter(size: StandardStream.output.size, styling: styling)
  }

  /// Takes the terminal over and passes each event to `handle`, until that returns `false`, the
  /// terminal closes or the task is cancelled. The first event gives the window's size.
  ///
  /// The terminal is restored on return, on an error, on a fatal signal and during a suspension.
  package static func run(
    handle: (TerminalEvent, FullScreen) async throws -> Bool
  ) async throws {
    try RawMode.begin()
    let screen = FullScreen()
    defer {
      screen.isOpen = false
      RawMode.end()
    }
    let events = EventReader.events()
    guard try await handle(.resize(screen.painter.size), screen) else { return }
    for await event in events {
      if case .resize(let size) = event {
        screen.painter = FramePainter(size: size, styling: screen.styling)
      }
      guard try await handle(event, screen) else { return }
    }
  }

  /// Shows `frame`. Does nothing once the terminal has been given back.
  package func draw(_ frame: Frame) {
    guard isOpen else { return }
    StandardStream.output.write(painter.paint(frame))
  }
}

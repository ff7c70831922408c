import Foundation

/// Takes the terminal over, and gives it back however the process stops.
///
/// The state is global because a signal handler can reach nothing else. It is written only by
/// `begin(on:)` and `end()`, and by the handlers, which use async-signal-safe calls alone.
enum RawMode {
  /// The alternate screen, bracketed paste, and no wrapping at the right edge.
  private static let takeOver: StaticString = "\u{1B}[?1049h\u{1B}[?2004h\u{1B}[?7l"
  private static let giveBack: StaticString =
    "\u{1B}[m\u{1B}[?7h\u{1B}[?2004l\u{1B}[?25h\u{1B}[?1049l"

  private static let fatalSignals: [Int32] = [
    SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV,
  ]

  private nonisolated(unsafe) static var terminal: FileStream = .input
  private nonisolated(unsafe) static var original: termios = termios()
  private nonisolated(unsafe) static var isRaw: Bool = false
  private nonisolated(unsafe) static var previousActions: [Int32: sigaction] = [:]

  /// Switches to raw input on the alternate screen.
  static func begin(on stream: FileStream) throws(POSIXError) {
    guard !isRaw else { throw POSIXError(.EBUSY) }
    terminal = stream
    guard tcgetattr(terminal.descriptor, &original) == 0 else {
      throw POSIXError(.ENOTTY)
    }
    for number in fatalSignals + [SIGTSTP] {
      var action = sigaction()
      sigaction(number, nil, &action)
      previousActions[number] = action
    }
    for number in fatalSignals { handle(number) { RawMode.die(of: $0) } }
    handle(SIGTSTP) { _ in RawMode.suspend() }
    atexit { RawMode.leave() }
    enter()
  }

  /// Puts the terminal and the signal handlers back as they were.
  static func end() {
    leave()
    for number in previousActions.keys { restoreAction(for: number) }
  }

  private static func enter() {
    var raw = original
    cfmakeraw(&raw)
    tcsetattr(terminal.descriptor, TCSANOW, &raw)
    isRaw = true
    takeOver.withUTF8Buffer { _ = terminal.write(bytes: $0) }
  }

  private static func leave() {
    guard isRaw else { return }
    isRaw = false
    giveBack.withUTF8Buffer { _ = terminal.write(bytes: $0) }
    tcsetattr(terminal.descriptor, TCSANOW, &original)
  }

  /// Restores the terminal and raises the signal again, so that the exit status and any crash
  /// report are the usual ones.
  private static func die(of number: Int32) {
    leave()
    restoreAction(for: number)
    raise(number)
    signal(number, SIG_DFL)  // Reached if it was ignored, but the screen is gone by now.
    raise(number)
  }

  private static func suspend() {
    leave()
    restoreAction(for: SIGTSTP)
    raise(SIGTSTP)  // Returns when the job is continued.
    handle(SIGTSTP) { _ in RawMode.suspend() }
    enter()
    kill(getpid(), SIGWINCH)  // The screen is blank, and may have a new size.
  }

  private static func handle(_ number: Int32, with handler: @convention(c) (Int32) -> Void) {
    var action = sigaction()
    #if canImport(Darwin)
      action.__sigaction_u.__sa_handler = handler
    #else
      action.__sigaction_handler.sa_handler = handler
    #endif
    action.sa_flags = SA_NODEFER | SA_ONSTACK | SA_RESTART
    sigaction(number, &action, nil)
  }

  private static func restoreAction(for number: Int32) {
    guard var action = previousActions[number] else { return }
    sigaction(number, &action, nil)
  }
}

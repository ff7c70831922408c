import Foundation

/// One of the process's three standard streams, which may or may not be a terminal.
package enum StandardStream: Int32, Sendable {
  case input = 0
  case output = 1
  case error = 2

  /// Whether a terminal is at the other end, as opposed to a pipe or a file.
  package var isTerminal: Bool { isatty(rawValue) == 1 }

  /// The size of the terminal's window, or 80 by 24 when there is none to ask.
  package var size: TerminalSize {
    var window = winsize()
    guard ioctl(rawValue, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0
    else { return TerminalSize(columns: 80, rows: 24) }
    return TerminalSize(columns: Int(window.ws_col), rows: Int(window.ws_row))
  }

  /// How much styling text sent to this stream may carry.
  package var styling: Styling {
    Styling(isTerminal: isTerminal, environment: ProcessInfo.processInfo.environment)
  }

  /// Writes all of `text` without buffering.
  ///
  /// - Returns: `false` if the other end has gone.
  @discardableResult
  package func write(_ text: String) -> Bool {
    var text = text
    return text.withUTF8 { write(bytes: $0) }
  }

  /// Allocates nothing, so a signal handler may call it.
  @discardableResult
  func write(bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let start = bytes.baseAddress else { return true }
    var offset = 0
    while offset < bytes.count {
      let written = Foundation.write(rawValue, start + offset, bytes.count - offset)
      guard written >= 0 || errno == EINTR else { return false }
      offset += max(written, 0)
    }
    return true
  }
}

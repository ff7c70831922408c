import Foundation

/// An open file descriptor, which may or may not be a terminal.
package struct FileStream: Sendable {
  package static let input: FileStream = FileStream(descriptor: STDIN_FILENO)
  package static let output: FileStream = FileStream(descriptor: STDOUT_FILENO)
  package static let error: FileStream = FileStream(descriptor: STDERR_FILENO)

  package let descriptor: Int32

  /// Opens the user's terminal, for reading and writing, wherever the standard streams lead.
  package static func terminal() -> FileStream? {
    // Try the terminal's own name first, since macOS cannot poll /dev/tty.
    let names = [output, error, input].compactMap {
      ttyname($0.descriptor).map { String(cString: $0) }
    }
    for name in names + ["/dev/tty"] {
      let descriptor = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC)
      if descriptor >= 0 { return FileStream(descriptor: descriptor) }
    }
    // After `su`, the user may not be allowed to open the terminal, but the inherited streams still
    // work.
    return input.isTerminal && output.isTerminal ? input : nil
  }

  /// Whether a terminal is at the other end, as opposed to a pipe or a file.
  package var isTerminal: Bool { isatty(descriptor) == 1 }

  /// The size of the terminal's window, or 80 by 24 when there is none to ask.
  package var size: TerminalSize {
    var window = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0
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

  /// Writes all of `bytes`, and returns `false` on an error. It allocates nothing, so a signal
  /// handler may call it.
  @discardableResult
  package func write(bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    guard let start = bytes.baseAddress else { return true }
    var offset = 0
    while offset < bytes.count {
      let written = Foundation.write(descriptor, start + offset, bytes.count - offset)
      guard written >= 0 || errno == EINTR else { return false }
      offset += max(written, 0)
    }
    return true
  }
}

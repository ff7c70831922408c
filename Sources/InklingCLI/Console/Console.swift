import Foundation
import InklingImport
import InklingTerminal

/// A command's way in and out: the standard streams, or what a test puts in their place.
struct Console: Sendable {
  /// Whoever was reading the output has seen enough, as `head` does. That is no failure.
  struct ReaderLeft: Error {}

  /// Gives whatever input is ready, waiting for some if need be, and nothing at its end.
  var read: @Sendable () throws -> [UInt8]
  /// The same input, as records to import.
  var records: ImportSource
  /// Where results go.
  var output: Channel
  /// Where errors, notes and progress go.
  var errors: Channel
  /// Whether there is a keyboard and a screen to take over.
  var isInteractive: @Sendable () -> Bool = { false }
  /// Turns the input over to the keyboard, once piped records have used it up.
  var attachKeyboard: @Sendable () throws -> Void = { throw Failure.noKeyboard }

  static var standard: Console {
    Console(
      read: readStandardInput, records: .standardInput, output: Channel(.output),
      errors: Channel(.error),
      isInteractive: { StandardStream.input.isTerminal && StandardStream.output.styling != .plain },
      attachKeyboard: reopenTerminal)
  }

  private static func readStandardInput() throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: 1 << 14) { buffer, count in
      var received = 0
      repeat {
        received = Foundation.read(STDIN_FILENO, buffer.baseAddress, buffer.count)
      } while received < 0 && errno == EINTR
      guard received >= 0 else { throw Failure.system("read standard input") }
      count = received
    }
  }

  private static func reopenTerminal() throws {
    // By its own name, since macOS cannot poll /dev/tty.
    guard let name = ttyname(STDOUT_FILENO), case let terminal = open(name, O_RDWR), terminal >= 0
    else { throw Failure.noKeyboard }
    defer { close(terminal) }
    guard dup2(terminal, STDIN_FILENO) >= 0 else { throw Failure.noKeyboard }
  }
}

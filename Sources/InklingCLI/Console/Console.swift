import Foundation
import InklingImport
import InklingTerminal

/// A command's input and output: the standard streams, or a test's replacements for them.
struct Console: Sendable {
  /// The reader of the output has closed the pipe, as `head` does. That is not a failure.
  struct ReaderLeft: Error {}

  /// Returns the input that is ready, waiting for some if need be. It returns no bytes at the end.
  var read: @Sendable () throws -> [UInt8]
  /// The same input, as records to import.
  var records: ImportSource
  /// Where results go.
  var output: Channel
  /// Where errors, notes and progress go.
  var errors: Channel
  /// Whether there is a keyboard and a screen to take over.
  var isInteractive: @Sendable () -> Bool = { false }
  /// Whether the input is a keyboard, as opposed to a pipe or a file.
  var isInputTyped: @Sendable () -> Bool = { false }
  /// Opens the terminal to draw a screen on, even if the input and the output are redirected.
  var terminal: @Sendable () throws -> FileStream = { throw Failure.noTerminal }
  /// Reconnects standard input to the keyboard, after piped records have been read from it.
  var attachKeyboard: @Sendable () throws -> Void = { throw Failure.noKeyboard }

  static var standard: Console {
    Console(
      read: { try ByteStream.read(.standardInput, named: "standard input") },
      records: .standardInput,
      output: Channel(.output), errors: Channel(.error),
      isInteractive: { FileStream.input.isTerminal && FileStream.output.styling != .plain },
      isInputTyped: { FileStream.input.isTerminal }, terminal: openTerminal,
      attachKeyboard: readFromTerminal)
  }

  /// Prints lines. A pipe or a file gets their exact bytes. For a terminal, control characters are
  /// made harmless first.
  func print(lines: [[UInt8]]) throws {
    guard output.columns == nil else {
      return try output.print(lines.map { StyledLine(String(decoding: $0, as: UTF8.self)) })
    }
    try output.writeBytes(lines.flatMap { $0 + [UInt8(ascii: "\n")] })
  }

  private static func openTerminal() throws -> FileStream {
    guard let terminal = FileStream.terminal(), terminal.styling != .plain else {
      throw Failure.noTerminal
    }
    return terminal
  }

  private static func readFromTerminal() throws {
    guard FileStream.output.isTerminal, let terminal = FileStream.terminal(),
      dup2(terminal.descriptor, STDIN_FILENO) >= 0
    else { throw Failure.noKeyboard }
  }
}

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
  /// Whether the input is a keyboard, as opposed to a pipe or a file.
  var isInputTyped: @Sendable () -> Bool = { false }
  /// The terminal to draw a screen on, wherever the input and the output lead.
  var terminal: @Sendable () throws -> FileStream = { throw Failure.noTerminal }
  /// Turns the input over to the keyboard, once piped records have used it up.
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

  /// Prints lines for a program as they are, and for a terminal as text that it will not obey.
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

import Foundation
import InklingTerminal

/// A stream of text for a person or a program to read.
struct Channel: Sendable {
  var styling: Styling = .plain
  /// The width of the terminal, or `nil` for a pipe or a file, where no line is cut.
  var columns: Int?
  var writeBytes: @Sendable ([UInt8]) throws -> Void

  func write(_ text: String) throws { try writeBytes(Array(text.utf8)) }

  func print(_ lines: [StyledLine]) throws {
    try write(lines.map { $0.rendered(styling) + "\n" }.joined())
  }

  /// Prints a side message. Errors are ignored, so that a closed stream does not fail the command.
  func tell(_ lines: [StyledLine]) { try? print(lines) }

  func tell(_ line: StyledLine) { tell([line]) }

  func warn(_ text: String) { tell(StyledLine("note: ", style: .yellow) + StyledLine(text)) }
}

extension Channel {
  init(_ stream: FileStream) {
    self.init(styling: stream.styling, columns: stream.isTerminal ? stream.size.columns : nil) {
      if $0.withUnsafeBufferPointer(stream.write(bytes:)) { return }
      let code = errno
      throw code == EPIPE ? Console.ReaderLeft() : Failure.system("write the output", code: code)
    }
  }
}

import Foundation
import InklingTestProcess
import Testing

/// Another process that uses an index as it is told. It ends when the test lets go of it.
final class SecondProcess: Sendable {
  private let process: Process = Process()
  private let input: Pipe = Pipe()
  private let output: Pipe = Pipe()
  private let end: Latch = Latch()

  init(_ url: URL, isUnprivileged: Bool = false) throws {
    process.executableURL = BuildProducts.url(of: "InklingTestProcess")
    process.arguments = [url.path] + (isUnprivileged ? ["--unprivileged"] : [])
    process.standardInput = input
    process.standardOutput = output
    process.terminationHandler = { [end] _ in end.release() }
    try process.run()
  }

  deinit {
    try? input.fileHandleForWriting.close()
    try? output.fileHandleForReading.close()
  }

  /// The answer to an instruction, or `nil` if the process was killed while it followed it.
  func ask(_ instruction: Instruction) async throws -> String? {
    try input.fileHandleForWriting.write(contentsOf: JSONEncoder().encode(instruction) + [0x0A])
    let answer: Data = await withCheckedContinuation { continuation in
      Thread.detachNewThread { [output] in
        continuation.resume(returning: output.fileHandleForReading.availableData)
      }
    }
    guard answer.isEmpty else { return String(decoding: answer.dropLast(), as: UTF8.self) }
    await end.wait()
    #expect(process.terminationStatus == SIGKILL, "The process crashed.")
    return nil
  }

  /// Gives instructions that must all succeed.
  func run(_ instructions: Instruction..., location: SourceLocation = #_sourceLocation) async throws
  {
    for instruction in instructions {
      let answer = try await ask(instruction)
      try #require(answer == "ok", "\(instruction)", sourceLocation: location)
    }
  }
}

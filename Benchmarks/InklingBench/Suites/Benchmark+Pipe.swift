import Foundation
import Inkling

extension Benchmark {
  private struct Request: Decodable {
    let ask: Ask
    let keys: [String]
  }

  private struct Answer: Encodable {
    let milliseconds: [Double]
    let titles: [String]
  }

  /// Prints what the index cost, and then types the keys of each line of standard input into a new
  /// session. Each line is answered with the keys' times and the last key's titles.
  func answerPipe(after build: Build) async throws {
    try Self.send([
      "build_s": build.seconds, "size_mb": Double(try await index.info().byteCount) / 1e6,
    ])
    while let line = readLine() {
      let request = try JSONDecoder().decode(Request.self, from: Data(line.utf8))
      let trace = Trace(style: "piped", target: "", keys: request.keys)
      let pass = try await Typist(index: index, traces: [trace]) { _ in
        request.ask.applied(to: query)
      }.pass()
      try Self.send(
        Answer(milliseconds: pass.keystrokes.map(\.milliseconds), titles: pass.lastTitles[0]))
    }
    await index.close()
  }

  private static func send(_ value: some Encodable) throws {
    try FileHandle.standardOutput.write(contentsOf: JSONEncoder().encode(value) + Data("\n".utf8))
  }
}

import Inkling
import InklingTerminal

/// `inkling check`
struct CheckCommand: Command {
  static let manual: Manual = Manual(
    name: "check", operands: "DB", summary: "Look for damage in an index, and repair it",
    details: """
      It compares the records with all that is derived from them, prints each problem, and exits \
      with 1 if there is any.
      """,
    flags: [.repair], examples: ["inkling check books.db", "inkling check books.db --repair"])

  private let file: IndexFile
  private let repairs: Bool

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFileAlone()
    repairs = arguments.has(.repair)
  }

  func run(on console: Console) async throws {
    if repairs { try await repair(on: console) }
    try await file.read(on: console) { index in
      let problems = try await index.check()
      // `tell` ignores a closed pipe. `print` would throw, and the command would exit with success
      // although it found problems.
      console.output.tell(problems.map { StyledLine($0) })
      guard problems.isEmpty else { throw Failure.unsound(file.path, problems: problems.count) }
      let records = try await index.count().counting("record")
      let state = repairs ? "rebuilt and sound" : "sound"
      try console.output.print(["\(file.path) is \(state): \(records)."])
    }
  }

  private func repair(on console: Console) async throws {
    let bar = ProgressBar(on: console.errors)
    defer { bar.clear() }
    let lost = try await file.write(on: console) { try await $0.repair { bar.show($0) } }
    guard lost.isEmpty else { throw Failure.lostRecords(lost) }
  }
}

extension Flag {
  static let repair: Flag = Flag("--repair", help: "First rebuild all that is derived")
}

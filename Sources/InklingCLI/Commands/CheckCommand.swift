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

  private let path: String
  private let repairs: Bool

  init(_ arguments: Arguments) throws {
    path = try arguments.indexPathAlone()
    repairs = arguments.has(.repair)
  }

  func run(on console: Console) async throws {
    try await (repairs ? SearchIndex.writing(path) : .reading(path)).use { index in
      let lost = repairs ? try await repair(index, on: console) : []
      let problems = try await index.check()
      // The verdict is the exit status, which a closed pipe must not turn into success.
      console.output.tell(problems.map { StyledLine($0) })
      guard lost.isEmpty else { throw Failure.lostRecords(lost) }
      guard problems.isEmpty else { throw Failure.unsound(path, problems: problems.count) }
      let records = try await index.count().counting("record")
      try console.output.print(["\(path) is \(repairs ? "rebuilt and " : "")sound: \(records)."])
    }
  }

  private func repair(_ index: SearchIndex<Document>, on console: Console) async throws -> [String]
  {
    let bar = ProgressBar(on: console.errors)
    defer { bar.clear() }
    return try await index.repair { bar.show($0) }
  }
}

extension Flag {
  static let repair: Flag = Flag("--repair", help: "First rebuild all that is derived")
}

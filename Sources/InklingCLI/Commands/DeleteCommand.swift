import Inkling

/// `inkling delete`
struct DeleteCommand: Command {
  static let manual: Manual = Manual(
    name: "delete", operands: "DB [--] ID...", summary: "Remove records by id",
    details: "They go in one transaction. An id that is not there is noted, and is no failure.",
    examples: ["inkling delete books.db 17 42", "inkling delete notes.db 'Notes/old plan.md'"])

  private let file: IndexFile
  private let ids: [String]

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFile()
    ids = try arguments.operandsAfterIndex("ID, the record to delete")
  }

  func run(on console: Console) async throws {
    try await file.write(on: console) { index in
      for id in ids where try await !index.contains(id: id) {
        console.errors.warn("There is no record '\(id)'.")
      }
      let summary = try await index.delete(ids: ids)
      console.errors.tell("\(file.path): \(summary.deleted.counting("record")) deleted.")
    }
  }
}

import Inkling

/// `inkling delete`
struct DeleteCommand: Command {
  static let manual: Manual = Manual(
    name: "delete", operands: "DB [--] [ID...]", summary: "Remove records by id, or by a filter",
    details: "They go in one transaction. An id that is not there is noted, and is no failure.",
    flags: [.filter],
    examples: [
      "inkling delete books.db 17 42", "inkling delete notes.db 'Notes/old plan.md'",
      "inkling delete books.db --filter genre=cooking --filter 'year<1900'",
    ])

  private let file: IndexFile
  private let ids: [String]
  private let conditions: [FilterCondition]

  init(_ arguments: Arguments) throws {
    conditions = try arguments.conditions(.filter)
    if conditions.isEmpty {
      file = try arguments.indexFile()
      ids = try arguments.operandsAfterIndex("ID, the record to delete, or --filter")
    } else {
      (file, ids) = (try arguments.indexFileAlone(), [])
    }
  }

  func run(on console: Console) async throws {
    let count = try await file.write(on: console) { index in
      try await ids.isEmpty
        ? deleteMatches(from: index, on: console) : deleteIDs(from: index, on: console)
    }
    console.errors.tell("\(file.path): \(count.counting("record")) deleted.")
  }

  private func deleteIDs(from index: SearchIndex<SearchDocument>, on console: Console) async throws
    -> Int
  {
    for id in ids where try await !index.contains(id: id) {
      console.errors.warn("There is no record '\(id)'.")
    }
    return try await index.delete(ids: ids).deleted
  }

  private func deleteMatches(from index: SearchIndex<SearchDocument>, on console: Console)
    async throws
    -> Int
  {
    let filter = try await conditions.filter(for: index)
    let count = try await index.delete { _ in filter }.deleted
    if count == 0 { try await conditions.noteUnknownValues(in: index, on: console) }
    return count
  }
}

import Inkling

/// For the commands that search an index and data files alike.
extension ImportRequest {
  /// What to call the files on a screen.
  var title: String { files.map { $0 == "-" ? "standard input" : $0 }.joined(separator: ", ") }

  /// Runs `body` on an index. If the only file is an index, that one is opened. Otherwise the files
  /// are imported into an index in memory, and `body` also gets the import's messages.
  func withIndex<Result>(
    on console: Console,
    _ body: (SearchIndex<SearchDocument>, _ notes: [String]) async throws -> Result
  ) async throws -> Result {
    if files.count == 1, case let file = IndexFile(path: files[0]), file.isDatabase {
      if let flag = flags.first { throw UsageError.onlyForDataFiles(flag) }
      return try await file.read(on: console) { try await body($0, []) }
    }
    let (index, notes) = try await attempt(on: console) { request in
      let job = try Import(request, into: nil, on: console)
      let index = SearchIndex.inMemory(
        schema: job.schema, options: SearchIndexOptions(locale: locale))
      _ = try await job.run(into: index)
      return (index, await job.notes)
    }
    return try await body(index, notes)
  }
}

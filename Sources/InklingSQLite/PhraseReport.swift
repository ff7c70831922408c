import CSQLiteShim

/// An FTS5 auxiliary function that tells which phrases of the query a row has.
///
/// It returns a blob with a byte for each phrase, in the order of the expression.
package enum PhraseReport: UInt8 {
  case absent
  case present
  /// The phrase is at the start of the first column that has it.
  case leading

  /// The name of the function in SQL.
  package static let function: String = "inkling_phrases"

  /// Makes the function known to a connection.
  package static func register(on connection: Connection) throws {
    let api = try connection.fullTextAPI()
    let code = api.pointee.xCreateFunction?(
      api, function, nil,
      { api, row, result, _, _ in
        guard let count = api?.pointee.xPhraseCount?(row), let first = api?.pointee.xPhraseFirst
        else { return }
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Int(count)) { reports in
          for phrase in 0..<count {
            var (iterator, column, offset): (_, Int32, Int32) = (Fts5PhraseIter(), -1, -1)
            _ = first(row, phrase, &iterator, &column, &offset)
            let report: PhraseReport = column < 0 ? .absent : offset == 0 ? .leading : .present
            reports[Int(phrase)] = report.rawValue
          }
          sqlite3_result_blob(result, reports.baseAddress, count, inkling_sqlite_transient())
        }
      }, nil)
    try connection.check(code ?? SQLITE_MISUSE)
  }
}

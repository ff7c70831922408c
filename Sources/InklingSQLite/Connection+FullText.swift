import InklingSQLiteShim

extension Connection {
  /// Makes ``TermTokenizer`` known to the connection.
  package func extendFullTextSearch() throws {
    let code = inkling_sqlite_add_tokenizer(handle, TermTokenizer.name)
    guard code == INKLING_SQLITE_ERROR,
      case let failure = SQLiteError(code: code, connection: handle),
      failure.message.hasPrefix("no such function")
    else { return try check(code) }
    throw SQLiteError(.other, "the system's SQLite was built without FTS5, which Inkling needs")
  }
}

import InklingSQLiteShim

/// A value to bind to a statement. Values never become part of the SQL.
@usableFromInline
package enum SQLValue {
  case null
  case integer(Int64)
  case text(String)
  case blob([UInt8])
  /// Text that is already UTF-8.
  case utf8([UInt8])

  @inlinable package static func number(_ value: some BinaryInteger) -> SQLValue {
    .integer(Int64(truncatingIfNeeded: value))
  }
}

/// A prepared statement and its current row, on loan from a ``Connection``.
@usableFromInline
package final class Statement {
  private let handle: OpaquePointer
  private unowned let connection: Connection
  private let interruption: Interruption
  var isInUse: Bool = false

  init(_ sql: String, on connection: Connection) throws {
    var prepared: OpaquePointer?
    let code = sqlite.prepare_v3(
      connection.handle, sql, -1, UInt32(INKLING_SQLITE_PREPARE_PERSISTENT), &prepared, nil)
    guard code == INKLING_SQLITE_OK, let prepared else { throw connection.error(code) }
    self.handle = prepared
    self.connection = connection
    interruption = connection.interruption
  }

  deinit { _ = sqlite.finalize(handle) }

  /// Moves to the next row, and returns whether there is one.
  @usableFromInline package func next() throws -> Bool {
    let code = sqlite.step(handle)
    // FTS5 can overlook an interruption and end a scan early, as if there were no more rows.
    guard code == INKLING_SQLITE_ROW || code == INKLING_SQLITE_DONE, !interruption.didInterrupt
    else {
      throw connection.error(code)
    }
    return code == INKLING_SQLITE_ROW
  }

  package func integer(_ column: Int32) -> Int64 { sqlite.column_int64(handle, column) }

  package func text(_ column: Int32) -> String { String(decoding: buffer(column), as: UTF8.self) }

  package func bytes(_ column: Int32) -> [UInt8] { Array(buffer(column)) }

  /// A column's bytes without a copy. They are valid until the statement moves on.
  package func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
    guard let start = sqlite.column_blob(handle, column) else {
      return UnsafeRawBufferPointer(start: nil, count: 0)
    }
    return UnsafeRawBufferPointer(start: start, count: Int(sqlite.column_bytes(handle, column)))
  }

  @usableFromInline package func bind(_ value: SQLValue, at index: Int) throws {
    let code = codeOfBinding(value, at: Int32(clamping: index))
    if code != INKLING_SQLITE_OK { throw connection.error(code) }
  }

  @usableFromInline func reset() {
    _ = sqlite.reset(handle)
    _ = sqlite.clear_bindings(handle)
    isInUse = false
  }

  private func codeOfBinding(_ value: SQLValue, at index: Int32) -> Int32 {
    switch value {
    case .null:
      sqlite.bind_null(handle, index)
    case .integer(let integer):
      sqlite.bind_int64(handle, index, integer)
    case .text(var text):
      text.withUTF8 { codeOfBinding(text: UnsafeRawBufferPointer($0), at: index) }
    case .utf8(let bytes):
      bytes.withUnsafeBytes { codeOfBinding(text: $0, at: index) }
    case .blob(let bytes) where bytes.isEmpty:
      sqlite.bind_zeroblob(handle, index, 0)
    case .blob(let bytes):
      sqlite.bind_blob64(handle, index, bytes, UInt64(bytes.count), inkling_sqlite_transient())
    }
  }

  private func codeOfBinding(text: UnsafeRawBufferPointer, at index: Int32) -> Int32 {
    guard let start = text.baseAddress, !text.isEmpty else {
      return sqlite.bind_text(handle, index, "", 0, inkling_sqlite_transient())
    }
    return sqlite.bind_text(
      handle, index, start.assumingMemoryBound(to: CChar.self), Int32(clamping: text.count),
      inkling_sqlite_transient())
  }
}

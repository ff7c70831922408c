import Foundation

extension Store {
  /// Takes in a version of a shipped index, unless it has been.
  nonisolated(nonsending) func merge(shippedIndexAt url: URL) async throws -> WriteSummary {
    var options = context.options
    options.isReadOnly = true
    let shipped = Store(
      url: url, options: options, fields: pool.opener.fields, redraft: pool.opener.redraft)
    do {
      let summary = try await merge(shipped)
      await shipped.close()
      return summary
    } catch {
      await shipped.close()
      throw error
    }
  }

  private nonisolated(nonsending) func merge(_ shipped: Store) async throws -> WriteSummary {
    let version = try await shipped.pool.read { $0.generation }
    if let path = context.path, !context.options.isReadOnly,
      ![path, path + "-wal"].contains(where: { FileManager.default.fileExists(atPath: $0) })
    {
      try await shipped.copy(to: path)
    }
    guard try await pool.read(.interactive, { try ShippedRecords.version(in: $0) }) != version
    else {
      return WriteSummary()
    }
    let isInMemory = context.path == nil
    let spool = try await shipped.pool.read(.bulk) {
      try RecordSpool(copying: $0.records, isInMemory: isInMemory)
    }
    return try await writes.write {
      try ShippedRecords(in: $0).changes(toTake: spool, version: version)
    } changes: {
      $0
    }
  }

  /// Copying the file is far quicker than indexing its records. If the index has been created
  /// meanwhile, it stays, and the records are indexed after all.
  private nonisolated(nonsending) func copy(to path: String) async throws {
    let (files, partial) = (FileManager.default, "\(path).\(UUID().uuidString).partial")
    defer { try? files.removeItem(atPath: partial) }
    try await maintainer.backUp(to: URL(fileURLWithPath: partial), includingHistory: true)
    // A shipped file is often read-only, and its copy has the same permissions.
    try? files.setAttributes([.posixPermissions: 0o600], ofItemAtPath: partial)
    try? files.linkItem(atPath: partial, toPath: path)
  }
}

import Foundation

extension Store {
  /// Merges in the shipped index at `url`, unless that version has already been merged. `validate`
  /// throws if the shipped records are of no use to this index.
  nonisolated(nonsending) func merge(
    shippedIndexAt url: URL, validate: @escaping @Sendable (Snapshot) throws -> Void
  ) async throws -> WriteSummary {
    try await withIndex(at: url, isReadOnly: true) { shipped in
      try await shipped.pool.read {
        // The user's own records would pass for shipped ones, and the next version would drop them.
        guard try ShippedRecords.version(in: $0) == nil else {
          throw SearchError.notShipped(url.path)
        }
        try validate($0)
      }
      if let path = context.path, !context.options.isReadOnly,
        ![path, path + "-wal"].contains(where: { FileManager.default.fileExists(atPath: $0) })
      {
        try await copy(shipped, to: path)
      }
      return try await take(from: shipped)
    }
  }

  private nonisolated(nonsending) func take(from shipped: Store) async throws -> WriteSummary {
    let version = try await shipped.pool.read { $0.generation }
    let taken = try await pool.read { try ShippedRecords.version(in: $0) }
    guard taken != version else { return WriteSummary() }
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

  /// Creates the index as a copy of the shipped file, which is far quicker than indexing its
  /// records.
  ///
  /// The copy gets its final name only after its records are marked as shipped. If an index has
  /// appeared at `path` meanwhile, that one is kept.
  private nonisolated(nonsending) func copy(_ shipped: Store, to path: String) async throws {
    let (files, url) = (FileManager.default, URL(fileURLWithPath: "\(path).\(UUID()).partial"))
    defer {
      for suffix in ["", "-wal", "-shm"] { try? files.removeItem(atPath: url.path + suffix) }
    }
    try await shipped.maintainer.backUp(to: url, includingHistory: true)
    // A shipped file is often read-only, and its copy has the same permissions.
    try? files.setAttributes([.posixPermissions: 0o600], ofItemAtPath: url.path)
    _ = try await withIndex(at: url, isReadOnly: false) { try await $0.take(from: shipped) }
    try? files.linkItem(atPath: url.path, toPath: path)
  }

  /// Opens the index at `url` with this one's schema and options, passes it to `body`, and closes
  /// it.
  private nonisolated(nonsending) func withIndex(
    at url: URL, isReadOnly: Bool,
    _ body: nonisolated(nonsending) (Store) async throws -> WriteSummary
  ) async throws -> WriteSummary {
    var options = context.options
    options.isReadOnly = isReadOnly
    let other = Store(
      url: url, options: options, fields: pool.opener.fields, redraft: pool.opener.redraft)
    do {
      let summary = try await body(other)
      await other.close()
      return summary
    } catch {
      await other.close()
      throw error
    }
  }
}

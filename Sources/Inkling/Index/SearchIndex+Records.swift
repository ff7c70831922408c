import Foundation
import InklingSQLite

extension SearchIndex {
  /// The number of records.
  public func count() async throws -> Int { try await read { $0.recordCount } }

  /// Whether there is a record with an id.
  public func contains(id: Record.ID) async throws -> Bool {
    let key = try RecordCoder<Record>.key(for: id)
    return try await read { try $0.connection.record(withID: key) != nil }
  }

  /// The marker that a transaction stored under a name.
  public func marker(named name: String) async throws -> Data? {
    try await read {
      try $0.connection.first("SELECT value FROM markers WHERE name = ?1", .text(name)) {
        Data($0.bytes(0))
      }
    }
  }

  /// Facts about the index, such as its fields and its size.
  public func info() async throws -> IndexInfo { try await read(.interactive, IndexInfo.init) }
}

extension SearchIndex where Record: Decodable {
  /// The record with an id, if there is one.
  public nonisolated(nonsending) func record(id: Record.ID) async throws -> Record? {
    let key = try RecordCoder<Record>.key(for: id)
    let (stored, layout) = try await read { (try $0.connection.record(withID: key), $0.layout) }
    return try stored.map { try RecordCoder.record(from: $0, layout: layout) }
  }

  /// Visits every record in one state of the index, from the oldest on. `body` runs on a background
  /// queue, where it may block.
  public func forEachRecord(_ body: @Sendable (Record) throws -> Void) async throws {
    try await read(.bulk) { snapshot in
      try snapshot.connection.scanRecords { _, stored in
        try body(RecordCoder.record(from: stored, layout: snapshot.layout))
      }
    }
  }
}

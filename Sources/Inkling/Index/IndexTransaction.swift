import Foundation

/// The changes to make in one ``SearchIndex/transaction(_:)``. They take effect in order.
public struct IndexTransaction<Record: Identifiable & SendableMetatype>
where Record.ID: Codable & Sendable {
  let coder: RecordCoder<Record>
  private(set) var changes: [Change] = []

  init(coder: RecordCoder<Record>) { self.coder = coder }

  /// Adds a record, or replaces the one with its id.
  ///
  /// - Throws: ``SearchError/Code/unencodableRecord`` or ``SearchError/Code/limitExceeded`` for a
  ///   record that cannot be stored.
  public mutating func upsert(_ record: Record) throws {
    changes.append(.upsert(try coder.draft(of: record)))
  }

  /// Adds or replaces several records.
  ///
  /// - Throws: What upserting any one of them would.
  public mutating func upsert(_ records: some Sequence<Record>) throws {
    for record in records { try upsert(record) }
  }

  /// Removes the record with an id, if there is one.
  ///
  /// - Throws: ``SearchError/Code/unencodableRecord`` if the id does not encode.
  public mutating func delete(id: Record.ID) throws {
    changes.append(.delete(id: try RecordCoder<Record>.key(for: id)))
  }

  /// Removes every record and every marker.
  public mutating func removeAll() { changes.append(.removeAll) }

  /// Stores a value of your own, such as a sync token, that says how up to date the index is. It is
  /// committed together with the transaction's other changes. `nil` removes the marker.
  public mutating func setMarker(_ value: Data?, named name: String) {
    changes.append(.setMarker(name: name, value: value))
  }
}

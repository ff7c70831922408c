import Foundation
import InklingSQLite

/// Fills a new index with all that an old one holds and that cannot be derived.
final class Transfer {
  private let old: Snapshot
  private let new: Database
  private let rebuild: Rebuild
  private let batch: WriteBatch
  private var manifest: Manifest
  private let names: [String]
  private var incompleteFields: Set<String> = []
  private var damagedIDs: [String] = []

  init(from old: Snapshot, to new: Database, for rebuild: Rebuild) throws {
    let snapshot = try new.snapshot()
    self.old = old
    self.new = new
    self.rebuild = rebuild
    manifest = snapshot.layout.manifest
    names = manifest.fields.map(\.name)
    batch = try WriteBatch(
      snapshot, plan: WriteBatch.Plan(progress: rebuild.progress, expectedCount: old.recordCount))
  }

  /// Returns the ids of the records that were damaged.
  func run() throws -> [String] {
    var count = 0
    let isWhole = try attempt {
      try old.connection.scanRecords { _, record in
        try add(record)
        count += 1
      }
    }
    if !isWhole || count != old.recordCount {
      guard rebuild.purpose == .repair else { throw SearchError.damaged("records are missing") }
      guard try attempt(salvageByID) else { throw SearchError.beyondRepair }
    }
    _ = try batch.finish()

    if rebuild.opener.redraft != nil {
      manifest.incompleteFields = names.filter(incompleteFields.contains)
    }
    try new.store(manifest)
    // A marker says that the index is in step with the app's store, which a damaged one is not.
    if damagedIDs.isEmpty { try attempt(copyMarkers) }
    try attempt { try new.connection.store(recentSearches: old.connection.recentSearches()) }
    return damagedIDs
  }

  private func add(_ record: StoredRecord) throws {
    var fields: [String: FieldValue] = [:]
    if try !attempt({ fields = try record.allFields(in: old.layout) }) {
      damagedIDs.append(record.id)
    }
    if let redraft = rebuild.opener.redraft, names.contains(where: { fields[$0] == nil }) {
      fields.merge(redraft(record, old.layout)?.fields ?? [:]) { _, fresh in fresh }
      incompleteFields.formUnion(names.filter { fields[$0] == nil })
    }
    try batch.apply([.upsert(Draft(id: record.id, fields: fields, payload: record.payload))])
  }

  /// A scan ends at the first damaged page. The ids are stored a second time, for look-ups, and
  /// that list leads past the damage and names the records that are lost.
  private func salvageByID() throws {
    try old.connection.withRows("SELECT id, serial FROM records ORDER BY id") { rows in
      while try rows.next() {
        let id = rows.text(0)
        guard try new.connection.record(withID: id) == nil else { continue }
        var record: StoredRecord?
        try attempt { record = try old.connection.record(withSerial: rows.integer(1)) }
        if let record, record.id == id { try add(record) } else { damagedIDs.append(id) }
      }
    }
  }

  private func copyMarkers() throws {
    let markers = try old.connection.all("SELECT name, value FROM markers") {
      Change.setMarker(name: $0.text(0), value: Data($0.bytes(1)))
    }
    try batch.apply(markers)
  }

  /// Returns false if a repair met damage in `body`. Any other rebuild throws.
  @discardableResult
  private func attempt(_ body: () throws -> Void) throws -> Bool {
    do {
      try body()
      return true
    } catch let error where rebuild.purpose == .repair && SearchError.isDamage(error) {
      return false
    }
  }
}

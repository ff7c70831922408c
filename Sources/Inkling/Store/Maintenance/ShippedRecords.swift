import Foundation

/// What an index last took from a shipped one: a digest of each record, kept in a marker.
///
/// A record that still has its digest is the app's. Any other is the user's own.
struct ShippedRecords {
  private static let versionMarker: String = "inkling.shipped.version"
  private static let digestsMarker: String = "inkling.shipped.digests"

  private let records: RecordTable
  private let digests: [String: Int64]

  init(in snapshot: Snapshot) throws {
    records = snapshot.records
    digests = try Self.marker(Self.digestsMarker, in: snapshot) ?? [:]
  }

  /// The generation of the shipped index that was last taken in.
  static func version(in snapshot: Snapshot) throws -> Int64? {
    try marker(versionMarker, in: snapshot)
  }

  /// The changes that bring the app's records to those of another version.
  func changes(toTake shipped: RecordSpool, version: Int64) throws -> [Change] {
    var (changes, taken) = ([Change](), [String: Int64]())
    try shipped.forEachDraft { draft in
      let (old, new) = (digests[draft.id], Self.digest(of: draft))
      taken[draft.id] = new
      // A record that was never shipped has no digest, and neither has one that the index lacks.
      if new != old, try ownDigest(of: draft.id) == old { changes.append(.upsert(draft)) }
    }
    for (id, old) in digests where try taken[id] == nil && ownDigest(of: id) == old {
      changes.append(.delete(id: id))
    }
    return try changes + [
      .setMarker(name: Self.versionMarker, value: JSONEncoder().encode(version)),
      .setMarker(name: Self.digestsMarker, value: JSONEncoder().encode(taken)),
    ]
  }

  private func ownDigest(of id: String) throws -> Int64? {
    try records.record(withID: id).map { Self.digest(of: try $0.draft()) }
  }

  /// The whole record counts if it is stored, since a rebuild may add fields from it.
  private static func digest(of draft: Draft) -> Int64 {
    Digest(draft.payload ?? [UInt8](value: .object(draft.fields))).value
  }

  private static func marker<Value: Decodable>(_ name: String, in snapshot: Snapshot) throws
    -> Value?
  {
    try snapshot.markers.value(named: name).map {
      guard let value = try? JSONDecoder().decode(Value.self, from: $0) else {
        throw SearchError.malformedData
      }
      return value
    }
  }
}

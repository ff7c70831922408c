import Foundation

/// Remembers which records came from a shipped index, as a digest of each one, kept in a marker.
///
/// A record that still matches its digest is as the app shipped it, and may be replaced. Any other
/// record was added or changed by the user, and is left alone.
struct ShippedRecords {
  private static let versionMarker: String = "inkling.shipped.version"
  private static let digestsMarker: String = "inkling.shipped.digests"
  /// The markers that a copy for shipping leaves out.
  static let markers: Set<String> = [versionMarker, digestsMarker]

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

  /// The changes that update the shipped records to a new version, without touching the user's own.
  func changes(toTake shipped: RecordSpool, version: Int64) throws -> [Change] {
    var (changes, taken) = ([Change](), [String: Int64]())
    try shipped.forEachDraft { draft in
      let (old, new) = (digests[draft.id], Self.digest(of: draft))
      taken[draft.id] = new
      // Write a new or changed record only if the index still has what was shipped before. For a
      // record that is new to both, the two digests are `nil`, and so are equal.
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

  /// Digests the record's JSON if it has any, and otherwise its fields. The JSON is preferred
  /// because a rebuild can add fields to a record that the user has not changed.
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

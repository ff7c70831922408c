/// What a change to one record means for the derived tables. Working it out needs no connection.
struct RecordChange: Sendable {
  let record: RecordNumber
  /// Whether the record is there now, if that has changed.
  private(set) var presence: Bool?
  /// Both are `nil` if its texts are as they were.
  private(set) var removedTerms: RecordTerms?
  private(set) var addedTerms: RecordTerms?
  /// Each field that has changed, with its values as ``Layout/scalars(of:at:)`` gives them.
  private(set) var changedFields: [(field: Int, scalars: [FieldValue], sortValue: FieldValue?)] = []
  /// The sort key of each of those, if the landmarks were at hand.
  var sortKeys: [Int64]?
  /// What orders it among equal matches, if it is there now.
  private(set) var rank: (serial: Int64, staticRank: StaticRank)?

  init(
    of record: RecordNumber, from old: StoredRecord?, to new: StoredRecord?, layout: Layout,
    builder: inout TermBuilder
  ) throws {
    self.record = record
    let (before, after) = (try old?.values(), try new?.values())
    if (before == nil) != (after == nil) { presence = after != nil }
    // By their bytes, since two spellings of a text are equal as values and may differ in length.
    let changed = layout.fields.indices.filter { field in
      guard let before, let after else { return presence != nil }
      return [UInt8](value: before[field]) != [UInt8](value: after[field])
    }
    changedFields = changed.map { field in
      let scalars = layout.scalars(of: after?[field] ?? .null, at: field)
      return (field, scalars, layout.sortValue(among: scalars, at: field))
    }
    if changed.contains(where: { layout.fields[$0].isText }) {
      removedTerms = before.map { builder.build($0, for: .removing) }
      addedTerms = after.map { builder.build($0, for: .adding) }
    }
    if let new, let after {
      let boost = layout.boostField.map { after[$0].boost } ?? 0
      rank = (
        new.serial, StaticRank(boost: boost, title: layout.texts(in: after, at: 0).first ?? "")
      )
    }
  }
}

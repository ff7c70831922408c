/// The records that a write has stored and not yet indexed.
struct Backlog {
  /// The most memory for new records that are kept at hand. The rest are read back from the table.
  private static let mostFreshBytes: Int = 8 << 20
  /// What a record takes in memory besides its bytes.
  private static let bytesBesideRecord: Int = 256

  /// For each field, the records whose new values are to become ``Landmarks``.
  private(set) var landmarks: [[RecordNumber]]
  /// The memory that the replaced records take.
  private(set) var byteCount: Int = 0

  private let landmarkSpacing: UInt64
  /// The new records, in rising order.
  private var inserted: [RecordNumber] = []
  /// The others, as the derived tables still have them.
  private var replaced: [RecordNumber: StoredRecord] = [:]
  /// Some of both kinds, as they are now.
  private var fresh: [RecordNumber: StoredRecord] = [:]
  private var freshByteCount: Int = 0

  init(for snapshot: Snapshot) {
    landmarkSpacing = UInt64(snapshot.tuning.landmarkSpacing)
    landmarks = snapshot.layout.fields.map { _ in [] }
  }

  /// The changed records in rising order.
  var steps: LazyMapSequence<[RecordNumber], Indexer.Step> {
    (inserted + replaced.keys).sorted().lazy.map { [replaced, fresh] in
      ($0, replaced[$0], fresh[$0])
    }
  }

  mutating func add(_ number: RecordNumber, was old: StoredRecord?, is new: StoredRecord?) {
    keep(new, as: number)
    for field in landmarks.indices where isSampled(number, field: field) {
      landmarks[field].append(number)
    }
    guard let old else { return inserted.append(number) }
    let isNew = inserted.dropFirst(inserted.partitioningIndex { $0 >= number }).first == number
    guard !isNew, replaced[number] == nil else { return }
    replaced[number] = old
    byteCount += old.bytes.count + Self.bytesBesideRecord
  }

  private mutating func keep(_ new: StoredRecord?, as number: RecordNumber) {
    if let new, freshByteCount <= Self.mostFreshBytes {
      freshByteCount += new.bytes.count + new.byteCount + Self.bytesBesideRecord
    }
    fresh[number] = freshByteCount <= Self.mostFreshBytes ? new : nil
  }

  /// Picks by a digest of the record and the field, so that landmarks are as dense as values are.
  private func isSampled(_ number: RecordNumber, field: Int) -> Bool {
    Digest([]).mixing(Int64(number)).mixing(Int64(field)).value.magnitude % landmarkSpacing == 0
  }
}

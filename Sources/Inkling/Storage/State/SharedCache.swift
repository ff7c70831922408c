/// What the connections of one index have loaded, so that each thing is loaded once.
///
/// A value is kept with the version that it was read at, and is used only at that version.
final class SharedCache: Sendable {
  /// The orders in which a column's floors are kept.
  enum ColumnOrder {
    case ascending, descending, byShareOfTitle
  }

  enum Key: Hashable {
    case column(Int)
    case floors(column: Int, order: ColumnOrder)
    case sortPlaces(field: Int)
    case labelWords(field: Int)
    case everyRecord
    case oneWordTitles
    case setDirectory
    case dictionaries
    case filters
    case familiar
    case alphabet
    case layout
    case languages
    case segments
  }

  /// A class, since casting one takes a fraction of the time that casting any value does.
  private final class Entry<Value: Sendable>: Sendable {
    let version: Int64
    let value: Value

    init(_ value: Value, version: Int64) { (self.value, self.version) = (value, version) }
  }

  let lexicon: BlockCache = BlockCache()
  private let values: Locked<[Key: any AnyObject & Sendable]> = Locked([:])

  /// The value at a version. If it has to be loaded, `load` is given that of another version.
  func value<Value: Sendable>(
    for key: Key, version: Int64, load: (_ earlier: Value?) throws -> Value
  ) rethrows -> Value {
    let known = values.withLock { $0[key] } as? Entry<Value>
    if let known, known.version == version { return known.value }
    let value = try load(known?.value)
    set(value, for: key, version: version)
    return value
  }

  func set(_ value: some Sendable, for key: Key, version: Int64) {
    values.withLock { $0[key] = Entry(value, version: version) }
  }

  func removeAll() {
    values.withLock { $0 = [:] }
    lexicon.removeAll()
  }
}

/// Keeps an index in step with an array. When one write ends, the next takes the newest version of
/// the array, so any in between are never indexed.
@MainActor
final class ArrayIndexer<Record> {
  /// Encodes a record for an index that stores whole records.
  typealias Drafting = (Record) throws -> Draft

  let store: Store
  let reader: RowReader<Record>
  private(set) var newest: ArrayVersion<Record>
  /// The last version that was written.
  private(set) var indexed: (version: ArrayVersion<Record>, rows: IndexedRows)?
  /// Whether so much remains to be indexed that a keystroke should not wait for it.
  private(set) var isFarBehind: Bool = true
  /// Why the last write failed, if it did.
  private(set) var failure: SearchError?
  /// The write under way.
  private(set) var task: Task<Void, Never>?
  /// Called when the indexed version, the failure or ``isFarBehind`` may have changed.
  var onProgress: () -> Void = {}

  private let drafting: Drafting?

  /// Starts to index an array in a new store, ahead of any other write to it. Without `drafting`,
  /// only the fields are indexed and no records are stored.
  init(_ records: [Record], reader: RowReader<Record>, drafting: Drafting?, store: Store) {
    (self.store, self.reader, self.drafting) = (store, reader, drafting)
    newest = ArrayVersion(records, number: 0, reader: reader)
    store.writes.turn.reserve()
    startWriting(isFirst: true)
  }

  deinit { task?.cancel() }

  func update(to records: [Record]) {
    newest = ArrayVersion(records, number: newest.number + 1, reader: reader)
    if task == nil { startWriting(isFirst: false) }
  }

  /// The task holds the indexer weakly, so that releasing the model stops it. SwiftUI makes a model
  /// each time that it makes the view, and drops all but the first.
  private func startWriting(isFirst: Bool) {
    task = Task { [weak self, store, drafting] in
      let write = { @MainActor in
        guard let version = self?.newest else { return }
        do {
          let update = try await Self.update(to: version, from: self?.indexed?.rows, by: drafting)
          if update.isLarge { self?.fallBehind() }
          let rows = try await update.commit(to: store)
          self?.didWrite(version, .success(rows))
        } catch {
          self?.didWrite(version, .failure(SearchError(wrapping: error)))
        }
      }
      await isFirst ? store.writes.turn.usingReservation(write) : write()
    }
  }

  private static func update(
    to version: ArrayVersion<Record>, from earlier: IndexedRows?, by drafting: Drafting?
  ) async throws -> any RowUpdate {
    let table = try await version.table()
    guard let drafting else { return await BorrowingUpdate(to: table, from: earlier) }
    var drafts: [Draft] = []
    try await RowReader.visit(version.records) { drafts.append(try drafting($0)) }
    return StoringUpdate(table: table, drafts: drafts)
  }

  private func fallBehind() {
    guard !isFarBehind else { return }
    isFarBehind = true
    onProgress()
  }

  private func didWrite(_ version: ArrayVersion<Record>, _ result: Result<IndexedRows, SearchError>)
  {
    switch result {
    case .success(let rows): (indexed, failure, isFarBehind) = ((version, rows), nil, false)
    case .failure(let error): (failure, isFarBehind) = (error, true)
    }
    task = nil
    if version !== newest { startWriting(isFirst: false) }
    onProgress()
  }
}

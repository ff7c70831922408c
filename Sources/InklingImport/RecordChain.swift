/// The records of several sources, one source after another, with only one open at a time.
struct RecordChain: RecordReader {
  private var sources: ArraySlice<ImportSource>
  private let options: ImportOptions
  private var current: (any RecordReader)?
  private var earlierBytes: Int = 0
  private var earlierNotices: [ImportNotice]

  init(_ sources: [ImportSource], options: ImportOptions, notices: [ImportNotice] = []) {
    (self.sources, self.options, earlierNotices) = (sources[...], options, notices)
  }

  var bytesRead: Int { earlierBytes + (current?.bytesRead ?? 0) }

  var notices: [ImportNotice] { earlierNotices + (current?.notices ?? []) }

  mutating func next() throws -> Record? {
    while true {
      if let record = try current?.next() { return record }
      (earlierBytes, earlierNotices, current) = (bytesRead, notices, nil)
      guard let source = sources.popFirst() else { return nil }
      current = try source.open(options)
    }
  }

  /// Takes the first records: enough to learn what the fields hold.
  mutating func preview() throws -> [Record] {
    guard let first = try next() else { return [] }
    var records = [first]
    let end = bytesRead + ImportLimits.previewBytes
    while records.count < ImportLimits.previewRecords, bytesRead < end, let record = try next() {
      records.append(record)
    }
    return records
  }
}

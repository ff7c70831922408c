/// Notices ids that come more than once. It keeps a hash of each id, which is a fraction of its size.
struct DuplicateFinder {
  private static let examplesKept: Int = 5

  private var hashes: Set<Int> = []
  private var examples: [ImportNotice.Duplicate] = []
  private var count: Int = 0

  var notices: [ImportNotice] { count == 0 ? [] : [.duplicateIDs(examples, count: count)] }

  mutating func add(_ id: String, at location: Location) {
    guard !hashes.insert(id.hashValue).inserted else { return }
    count += 1
    if examples.count < Self.examplesKept {
      examples.append(ImportNotice.Duplicate(id: id, location: location))
    }
  }
}

extension Sequence where Element: Hashable {
  /// The elements in order, without repeats.
  @inlinable package func uniqued() -> [Element] {
    let all = Array(self)
    // A few elements are compared with each other in less time than they are hashed.
    if all.count <= 16, !all.indices.contains(where: { all[..<$0].contains(all[$0]) }) {
      return all
    }
    var seen = Set<Element>(minimumCapacity: all.count)
    return all.filter { seen.insert($0).inserted }
  }
}

extension RecordSet {
  /// Gathers sets and unites them all at once. It allocates nothing until it has two with members.
  struct Union {
    private var first: RecordSet = RecordSet()
    private var all: [RecordSet] = []

    var records: RecordSet { all.isEmpty ? first : RecordSet(uniting: all) }

    mutating func add(_ set: RecordSet) {
      guard !first.isEmpty else {
        first = set
        return
      }
      guard !set.isEmpty, set.count > Self.mostTested || !set.isSubset(of: first) else { return }
      if all.isEmpty {
        all.reserveCapacity(8)
        all.append(first)
      }
      all.append(set)
    }

    /// A small set is often within the first, as a word's other form is within its prefix.
    private static let mostTested: Int = 16
  }

  /// The records that are in any of some sets.
  init(unionOf sets: some Sequence<RecordSet>) {
    var union = Union()
    for set in sets { union.add(set) }
    self = union.records
  }

  private init(uniting sets: [RecordSet]) {
    let largest = sets.indices.max { sets[$0].count < sets[$1].count } ?? 0
    let end = sets.reduce(0) { max($0, $1.end) }
    let total = sets.reduce(0) { $0 + $1.count }
    var (union, count) = (Bitmap(words: []), 0)
    if case .bitmap(let bitmap) = sets[largest].storage {
      (union, count) = (bitmap, sets[largest].count)
    } else if total <= 32 {
      self.init(capacity: total, within: sets[largest]) { buffer in
        var written = 0
        for set in sets {
          set.forEachMember {
            buffer[written] = $0
            written += 1
          }
        }
        return buffer.sortDistinct(count: written)
      }
      return
    } else if total * sets.count.bitWidthInUse * 512 <= end {
      self.init(sorted: Self.merged(sets[...]))
      return
    }
    if end > union.words.count * 64 { union.extend(to: end) }
    for (index, set) in sets.enumerated() {
      switch set.storage {
      case .bitmap(let bitmap): count += index == largest ? 0 : union.insert(bitmap)
      case .single, .list:
        // A bitmap is copied only if it has to change.
        let numbers = set.numbers
        if !numbers.allSatisfy({ union.contains($0) }) { count += union.insert(numbers) }
      }
    }
    self.init(union, count: count)
  }

  func union(_ other: RecordSet) -> RecordSet {
    var union = Union()
    union.add(count >= other.count ? self : other)
    union.add(count >= other.count ? other : self)
    return union.records
  }

  func intersection(_ other: RecordSet) -> RecordSet {
    let (small, large) = count <= other.count ? (self, other) : (other, self)
    // Until records are deleted, the set of them all has no gap.
    if small.isEmpty || large.count == large.end && small.end <= large.end { return small }
    guard case .bitmap(let one) = small.storage else {
      return small.selecting(large, members: true)
    }
    guard case .bitmap(let another) = large.storage else {
      return large.selecting(small, members: true)
    }
    let (bitmap, count) = one.selecting(another, members: true)
    return RecordSet(bitmap, count: count)
  }

  func subtracting(_ other: RecordSet) -> RecordSet {
    guard !isEmpty, !other.isEmpty else { return self }
    guard case .bitmap(var own) = storage else { return selecting(other, members: false) }
    guard case .bitmap(let others) = other.storage else {
      let removed = own.remove(other.numbers)
      return RecordSet(own, count: count - removed)
    }
    let (bitmap, count) = own.selecting(others, members: false)
    return RecordSet(bitmap, count: count)
  }

  func isSubset(of other: RecordSet) -> Bool {
    count <= other.count && intersection(other).count == count
  }

  /// The members that another set has too, or those that it lacks. This set is not a bitmap.
  private func selecting(_ other: RecordSet, members wanted: Bool) -> RecordSet {
    guard case .list(let numbers) = storage else {
      return isEmpty || other.contains(RecordNumber(end - 1)) == wanted ? self : RecordSet()
    }
    switch other.storage {
    case .bitmap(let bitmap):
      return select(from: numbers) { bitmap.contains($0) == wanted }
    case .list(let members) where members.count <= count * 32:
      var index = 0
      return select(from: numbers) { number in
        while index < members.count, members[index] < number { index &+= 1 }
        return (index < members.count && members[index] == number) == wanted
      }
    case .single, .list:
      return select(from: numbers) { other.contains($0) == wanted }
    }
  }

  @inline(__always)
  private func select(from numbers: [RecordNumber], where passes: (RecordNumber) -> Bool)
    -> RecordSet
  {
    RecordSet(capacity: numbers.count, within: self) { output in
      var written = 0
      // Each is written either way, since a branch on the test would often be mispredicted.
      for number in numbers {
        output[written] = number
        written &+= passes(number) ? 1 : 0
      }
      return written
    }
  }

  private static func merged(_ sets: ArraySlice<RecordSet>) -> [RecordNumber] {
    guard sets.count > 1 else { return sets.first?.numbers ?? [] }
    let (left, right) = (
      merged(sets.prefix(sets.count / 2)), merged(sets.dropFirst(sets.count / 2))
    )
    return Array(unsafeUninitializedCapacity: left.count + right.count) { result, written in
      var (first, second) = (0, 0)
      while first < left.count || second < right.count {
        let one = first < left.count ? left[first] : .max
        let other = second < right.count ? right[second] : .max
        result[written] = min(one, other)
        written &+= 1
        first &+= one <= other ? 1 : 0
        second &+= other <= one ? 1 : 0
      }
    }
  }
}

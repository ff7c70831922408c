/// A record's place in every set and column, and its rowid. A deleted record's number goes to the
/// next new one, so numbers stay dense.
typealias RecordNumber = UInt32

/// A set of records: a sorted list while they are few, and otherwise a bit for each number.
struct RecordSet: Sendable {
  enum Storage: Sendable {
    /// One record or none. Ranking ends in such sets, so they take no allocation.
    case single(RecordNumber?)
    case list([RecordNumber])
    case bitmap(Bitmap)
  }

  /// No number reaches this, which bounds what a damaged file can make a set allocate. One write
  /// can replace every record before it frees any number.
  static let numberLimit: Int = 2 * (SearchLimits.records + 1)

  let storage: Storage
  let count: Int
  /// One more than the highest member, or 0.
  let end: Int

  init() { (storage, count, end) = (.single(nil), 0, 0) }

  init(only number: RecordNumber) { (storage, count, end) = (.single(number), 1, Int(number) + 1) }

  /// Takes numbers that are in rising order.
  init(sorted numbers: some RandomAccessCollection<RecordNumber>) {
    (count, end) = (numbers.count, numbers.last.map { Int($0) + 1 } ?? 0)
    storage =
      if count <= 1 { .single(numbers.first) } else if Self.suitsBitmap(count: count, end: end) {
        .bitmap(Bitmap(sorted: numbers))
      } else { .list(Array(numbers)) }
  }

  /// Takes the rising numbers that `write` puts at the start of a buffer. It returns their count.
  ///
  /// If they are a subset of `whole` and as many, the result shares its storage.
  @inline(__always)
  init(
    capacity: Int, within whole: RecordSet = RecordSet(),
    write: (UnsafeMutableBufferPointer<RecordNumber>) -> Int
  ) {
    self = withUnsafeTemporaryAllocation(of: RecordNumber.self, capacity: capacity) { buffer in
      let count = write(buffer)
      return count == whole.count
        ? whole : RecordSet(sorted: UnsafeBufferPointer(rebasing: buffer[..<count]))
    }
  }

  /// Takes numbers in any order, and with repeats.
  init(unsorted numbers: [RecordNumber]) {
    let end = numbers.max().map { Int($0) + 1 } ?? 0
    // Setting bits sorts in linear time, which pays once the numbers are more than a few.
    guard numbers.count < max(end / 4_096, 16) else {
      var bitmap = Bitmap(end: end)
      let count = bitmap.insert(numbers)
      self.init(bitmap, count: count)
      return
    }
    self.init(capacity: numbers.count) {
      $0.sortDistinct(count: $0.initialize(fromContentsOf: numbers))
    }
  }

  /// `count` must be the number of its members, if it is given.
  init(_ bitmap: Bitmap, count known: Int? = nil) {
    count = known ?? bitmap.count
    end = count == 0 ? 0 : bitmap.end
    let isDense = Self.suitsBitmap(count: count, end: bitmap.words.count * 64)
    storage =
      if count <= 1 { .single(count == 0 ? nil : RecordNumber(end - 1)) } else if isDense {
        .bitmap(bitmap)
      } else { .list(bitmap.numbers(count: count)) }
  }

  var isEmpty: Bool { count == 0 }

  /// The members in rising order.
  var numbers: [RecordNumber] {
    switch storage {
    case .single(let number): number.map { [$0] } ?? []
    case .list(let numbers): numbers
    case .bitmap(let bitmap): bitmap.numbers(count: count)
    }
  }

  var byteCount: Int {
    switch storage {
    case .single: 0
    case .list(let numbers): numbers.count * 4
    case .bitmap(let bitmap): bitmap.words.count * 8
    }
  }

  func contains(_ number: RecordNumber) -> Bool {
    switch storage {
    case .single(let member): return member == number
    case .bitmap(let bitmap): return bitmap.contains(number)
    case .list(let numbers):
      let index = numbers.partitioningIndex { $0 >= number }
      return index < numbers.count && numbers[index] == number
    }
  }

  /// Visits the members in rising order.
  @inline(__always)
  func forEachMember(_ visit: (RecordNumber) throws -> Void) rethrows {
    guard case .single(let number) = storage else {
      for number in numbers { try visit(number) }
      return
    }
    if let number { try visit(number) }
  }

  /// The lowest number from `start` on that is not a member.
  func firstAbsent(from start: RecordNumber) -> RecordNumber {
    var number = start
    while contains(number) {
      if case .bitmap(let bitmap) = storage, bitmap.words[Int(number / 64)] == .max { number |= 63 }
      number += 1
    }
    return number
  }

  /// Visits the members a run at a time: all those whose numbers agree but for their last `bits`,
  /// of which there must be 6 or more.
  @inline(__always)
  func forEachRun(
    ofBits bits: Int,
    _ visit: (_ run: Int, _ members: UnsafeBufferPointer<RecordNumber>) throws -> Void
  ) rethrows {
    switch storage {
    case .single(nil): break
    case .single(let number?):
      try withUnsafePointer(to: number) {
        try visit(Int(number &>> bits), UnsafeBufferPointer(start: $0, count: 1))
      }
    case .bitmap(let bitmap): try bitmap.forEachRun(ofWords: 1 << (bits - 6), visit)
    case .list(let numbers):
      try numbers.withUnsafeBufferPointer { numbers in
        var end = 0
        while end < numbers.count {
          let (start, run) = (end, numbers[end] &>> bits)
          while end < numbers.count, numbers[end] &>> bits == run { end &+= 1 }
          try visit(Int(run), UnsafeBufferPointer(rebasing: numbers[start..<end]))
        }
      }
    }
  }

  /// Merging lists takes several times as long for each member as a bitmap does for each word.
  static func suitsBitmap(count: Int, end: Int) -> Bool { count > max(end / 256, 1) }
}

extension RecordSet: Equatable {
  static func == (left: RecordSet, right: RecordSet) -> Bool { left.numbers == right.numbers }
}

extension UnsafeMutableBufferPointer<RecordNumber> {
  /// Sorts the first numbers and drops the repeats. Returns how many are left.
  func sortDistinct(count: Int) -> Int {
    var (numbers, written) = (Self(rebasing: self[..<count]), 0)
    numbers.sort()
    for number in numbers where written == 0 || number != self[written - 1] {
      self[written] = number
      written += 1
    }
    return written
  }
}

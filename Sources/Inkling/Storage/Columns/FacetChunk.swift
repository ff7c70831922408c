/// The distinct values of one facet for each record.
final class FacetChunk: ColumnChunk {
  /// Reads the values on loan. A place must be below ``count``.
  struct View {
    fileprivate let ends: PackedIntegers.View
    fileprivate let kinds: PackedIntegers.View
    fileprivate let payloads: PackedIntegers.View

    var count: Int { ends.count }

    /// Where a record's values are among all those of the chunk.
    @inline(__always)
    func indices(at place: Int) -> Range<Int> {
      let start = place == 0 ? 0 : place &+ Int(truncatingIfNeeded: ends[place &- 1])
      let end = place &+ 1 &+ Int(truncatingIfNeeded: ends[place])
      return Range(uncheckedBounds: (start, end))
    }

    /// Whether each record has exactly one value, whose index is then its place.
    var isSingleValued: Bool { ends.isConstant && ends[0] == 0 }

    @inline(__always)
    subscript(index: Int) -> FacetValue {
      FacetValue(kindCode: UInt8(truncatingIfNeeded: kinds[index]), payload: payloads[index])
    }

    /// Visits each value of some of the chunk's records, in order.
    @inline(__always)
    func forEachValue(
      of members: UnsafeBufferPointer<RecordNumber>,
      _ visit: (RecordNumber, FacetValue) throws -> Void
    ) rethrows {
      guard !isSingleValued else {
        for record in members { try visit(record, self[FacetChunk.place(of: record)]) }
        return
      }
      for record in members {
        for index in indices(at: FacetChunk.place(of: record)) { try visit(record, self[index]) }
      }
    }

    /// Visits those of some records that have a value that passes a test.
    ///
    /// It tests all the chunk's values in one loop, and only then looks for their records. When most
    /// records are asked for, that is quicker than a loop of unknown length for each.
    @inline(__always)
    func forEach(
      of members: UnsafeBufferPointer<RecordNumber>, having passes: (FacetValue) throws -> Bool,
      _ visit: (RecordNumber) -> Void
    ) rethrows {
      var next = 0
      for index in 0..<payloads.count where try passes(self[index]) {
        while next < members.count {
          let own = indices(at: FacetChunk.place(of: members[next]))
          guard own.lowerBound <= index else { break }
          if index < own.upperBound { visit(members[next]) }
          next &+= 1
        }
      }
    }

    /// Counts the values of some of the chunk's records.
    func count(_ members: UnsafeBufferPointer<RecordNumber>, into tally: inout FacetTally) {
      guard isSingleValued else {
        return forEachValue(of: members) { tally.add(1, to: $1) }
      }
      guard kinds.isConstant, payloads.isOneByteWide, members.count >= 128 else {
        for record in members { tally.add(1, to: self[FacetChunk.place(of: record)]) }
        return
      }
      payloads.forEachCount(at: members, mask: FacetChunk.capacity - 1) { payload, count in
        tally.add(count, to: FacetValue(kindCode: self[0].kindCode, payload: payload))
      }
    }
  }

  static var blank: FacetCell { [] }

  /// For each record, how many more values there are up to its last than there are records. These
  /// take no room while every record has one value.
  private let ends: PackedIntegers
  private let kinds: PackedIntegers
  private let payloads: PackedIntegers

  init(cells: [FacetCell]) {
    var (ends, kinds, payloads): ([Int64], [Int64], [Int64]) = ([], [], [])
    for cell in cells {
      for value in cell {
        kinds.append(Int64(value.kindCode))
        payloads.append(value.payload)
      }
      ends.append(Int64(kinds.count - ends.count - 1))
    }
    (self.ends, self.kinds, self.payloads) = (.init(ends), .init(kinds), .init(payloads))
  }

  /// Checks every range, so that reading the chunk later cannot go out of bounds.
  init(decoding bytes: [UInt8]) throws {
    var reader = ByteReader(bytes)
    ends = try PackedIntegers(from: &reader, mostCount: Self.capacity)
    // A record's values are distinct, so values that take no bits are one for each record.
    kinds = try PackedIntegers(from: &reader, mostCount: Self.capacity + 8 * bytes.count)
    payloads = try PackedIntegers(from: &reader, mostCount: kinds.count)
    var last: Int64 = 0
    let isRising = ends.withView { ends in
      (0..<ends.count).allSatisfy { place in
        let end = ends[place] &+ Int64(place + 1)
        defer { last = end }
        return last <= end
      }
    }
    guard isRising, last == payloads.count else { throw SearchError.malformedData }
  }

  var cells: [FacetCell] {
    withView { view in
      (0..<view.count).map { FacetCell(view.indices(at: $0).lazy.map { view[$0] }) }
    }
  }

  var encoded: [UInt8] { ends.encoded + kinds.encoded + payloads.encoded }

  @inline(__always)
  func withView<Result>(_ body: (View) throws -> Result) rethrows -> Result {
    try ends.withView { ends in
      try kinds.withView { kinds in
        try payloads.withView { try body(View(ends: ends, kinds: kinds, payloads: $0)) }
      }
    }
  }
}

import InklingSQLite
import InklingText

/// The terms of one column, in the form that ``TermTokenizer`` reads.
struct TermList: Sendable {
  private(set) var bytes: [UInt8] = []

  mutating func append(_ role: Term.Role, _ key: Key, isAtNextPosition: Bool = false) {
    bytes.append(isAtNextPosition ? TermTokenizer.nextPosition : TermTokenizer.samePosition)
    bytes.append(role.rawValue)
    bytes.append(key: key)
  }

  /// Makes room for the terms that some bytes of text mostly have.
  mutating func reserve(forText count: Int) { bytes.reserveCapacity(2 * count + 96) }

  mutating func removeAll() { bytes.removeAll(keepingCapacity: true) }

  mutating func append(contentsOf other: TermList) { bytes += other.bytes }

  /// Appends the pieces by which a word is found from the inside, each at the next position. Its
  /// start is left to its prefixes. The last pieces are shorter, so no phrase runs into another word.
  mutating func appendPieces(of key: Key, field: Int) {
    guard key.count > QueryWord.shortestInsideMatch else { return }
    for start in 1..<key.count where key[start].startsScalar {
      let piece = Term.piece(of: key, from: start, field: field).key
      guard piece.letterCount > QueryWord.shortestInsideMatch else { break }
      append(.piece, piece, isAtNextPosition: true)
    }
  }

  /// Visits each term with its position. The term is on loan.
  @inline(__always)
  func forEachTerm(_ visit: (_ term: UnsafeBufferPointer<UInt8>, _ position: Int) throws -> Void)
    rethrows
  {
    try bytes.withUnsafeBufferPointer { bytes in
      var (separator, position) = (0, 0)
      while separator < bytes.count {
        var end = separator &+ 1
        while end < bytes.count, bytes[end] > TermTokenizer.samePosition { end &+= 1 }
        if separator > 0, bytes[separator] == TermTokenizer.nextPosition { position &+= 1 }
        try visit(UnsafeBufferPointer(rebasing: bytes[separator &+ 1..<end]), position)
        separator = end
      }
    }
  }
}

/// All the terms of one record.
struct RecordTerms: Sendable {
  /// A list for each column of the full-text table.
  var columns: [TermList]
  /// The number of positions in the record's texts.
  var length: Int = 0

  var byteCount: Int { columns.reduce(0) { $0 + $1.bytes.count } }

  /// Visits each term with its place. The term is on loan.
  @inline(__always)
  func forEachTerm(
    of record: RecordNumber,
    _ visit: (_ term: UnsafeBufferPointer<UInt8>, Occurrence) throws -> Void
  ) rethrows {
    for (column, list) in columns.enumerated() {
      try list.forEachTerm { term, position in
        let field = Term.field(namedBy: term) ?? Term.column(forField: column, of: columns.count)
        try visit(term, Occurrence(record: record, field: field, position: position))
      }
    }
  }
}

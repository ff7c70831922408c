import InklingText

/// What is asked of the full-text table: one term, or every term that begins with it.
///
/// A term is a byte for its ``Role``, followed by a key.
struct Term: Hashable, Sendable {
  enum Role: UInt8 {
    /// A word, or one character of an unspaced script.
    case word = 0x77
    /// Some letters from inside a word. A byte for the field comes before them.
    case piece = 0x70
    /// A run of punctuation, or an ending of one.
    case signs = 0x73
    /// A word with its accents or leading punctuation.
    case marked = 0x6D
    /// A title, run together.
    case wholeTitle = 0x74
    /// Fills a position that nothing may match.
    case gap = 0x67
  }

  /// The most letters in a piece. A longer one is a phrase of pieces. With three letters, each of
  /// those would be in too many records to read.
  static let pieceLength: Int = 5

  /// Stands in for the whole of a title that is one word, which that word's own term spells.
  static let oneWordTitle: Term = Term(.wholeTitle, [])

  let bytes: Key
  let isPrefix: Bool

  init(bytes: Key, isPrefix: Bool) { (self.bytes, self.isPrefix) = (bytes, isPrefix) }

  init(_ role: Role, _ key: Key, isPrefix: Bool = false) {
    var bytes = Key()
    bytes.append(role.rawValue)
    self.init(bytes: bytes + key, isPrefix: isPrefix)
  }

  /// The term for a pattern of a whole word or a prefix.
  init(_ role: Role, _ pattern: Pattern) {
    self.init(role, pattern.key, isPrefix: pattern.extent != .whole)
  }

  /// The piece that a field has where `key` is inside a word, from an offset of `key` on.
  static func piece(of key: Key, from start: Int = 0, field: Int) -> Term {
    let letters = key.part(from: start).firstLetters(pieceLength)
    return Term(.piece, Key(CollectionOfOne(byte(forField: field))) + letters, isPrefix: true)
  }

  /// The terms that stand at consecutive positions where a field has `key` inside a word.
  static func pieces(of key: Key, field: Int) -> [Term] {
    var start = 0
    return (0..<max(1, key.letterCount - pieceLength + 1)).map { _ in
      defer { start = key.offset(start, advancedByLetters: 1) }
      return piece(of: key, from: start, field: field)
    }
  }

  /// Pieces are kept in FTS5's first column, so their terms name their field.
  static func byte(forField field: Int) -> UInt8 { UInt8(0x10 + field) }

  /// The FTS5 column of a text field, and the other way round. A row outside the first column takes
  /// two more bytes, so the title, which is short, trades places with the field after it.
  static func column(forField field: Int, of count: Int) -> Int {
    count > 1 && (0..<2).contains(field) ? 1 - field : field
  }

  /// The field that a piece belongs to. Any other term belongs to the field of its column.
  @inline(__always)
  static func field(namedBy term: some RandomAccessCollection<UInt8>) -> Int? {
    guard term.count > 1, term.first == Role.piece.rawValue else { return nil }
    return Int(term[term.index(after: term.startIndex)]) - 0x10
  }

  /// The prefix that is one step broader.
  var parent: Term { Term(bytes: isPrefix ? bytes.droppingLastLetter() : bytes, isPrefix: true) }

  /// Whether it is a piece of the full length, which begins no other.
  var isFullPiece: Bool { role == .piece && bytes.letterCount == 2 + Self.pieceLength }

  var key: Key { bytes.part(from: min(1, bytes.count)) }

  var pattern: Pattern { Pattern(key, isPrefix ? .prefix : .whole) }

  var role: Role? { bytes.first.flatMap(Role.init) }

  /// Whether a search can ever ask for it, so that a set could be worth saving.
  var isEverAsked: Bool {
    switch role {
    case .word: bytes.count > 1 && !(isPrefix && key.isUnspacedCharacter)
    case .marked: bytes.count > 1
    case .signs: isPrefix && bytes.count > 1
    case .piece: isPrefix && bytes.letterCount >= 2 + QueryWord.shortestInsideMatch
    case .wholeTitle: !isPrefix
    case .gap, nil: false
    }
  }

  /// Whether its saved set says where it stands in a field. Each word is under several prefixes, so
  /// positions for all of them would take as much room as the full-text table.
  func savesPositions(inField field: Int) -> Bool {
    switch role {
    case .word: !isPrefix || field == 0
    case .piece: isFullPiece
    default: false
    }
  }
}

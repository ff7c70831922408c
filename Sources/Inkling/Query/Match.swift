import InklingSQLite
import InklingText

/// A set of records, as an FTS5 expression over terms.
///
/// Build it with the static methods, which drop whatever cannot affect the result.
indirect enum Match: Hashable, Sendable {
  case nothing
  case everything
  case term(Key)
  /// Consecutive positions, each with the terms that may stand there. The last terms may be the
  /// beginnings of longer ones, which makes FTS5 merge all of those before it yields a row.
  case phrase([[Key]], endsInPrefix: Bool)
  /// A term or a phrase at the start of its column.
  case leading(Match)
  /// The same records, found before they are compared with what the match is joined to. FTS5 would
  /// otherwise move every list of an AND at each step. It counts as one more phrase, never present.
  /// Where positions are read, the match must be ``isPlain``, for the reason given at ``without(_:)``.
  case group(Match)
  case and([Match])
  case or([Match])
  case not(Match, Match)
  case inColumns([Int], Match)

  static func terms(startingWith prefix: Key) -> Match { .phrase([[prefix]], endsInPrefix: true) }

  /// The records that have a word with its accents and signs as typed, as a single phrase.
  static func mark(_ pattern: Pattern) -> Match {
    let (key, whole) = (pattern.key, [Term.marked] + pattern.key)
    guard pattern.extent == .prefix else { return .term(whole) }
    let hasTerm = key.letterCount <= Term.longestPrefix && Term.lengthToMark(in: key) <= key.count
    return hasTerm
      ? .phrase([[whole, [Term.markedPrefix] + key]], endsInPrefix: false)
      : .terms(startingWith: whole)
  }

  static func all(of matches: [Match]) -> Match {
    var required: [Match] = []
    var excluded: [Match] = []
    for match in matches {
      switch match {
      case .nothing: return .nothing
      case .everything: break
      case .and(let inner): required += inner
      case .not(.everything, let unwanted): excluded.append(unwanted)
      default: required.append(match)
      }
    }
    let base = required.count > 1 ? .and(required) : required.first ?? .everything
    return excluded.isEmpty ? base : base.without(.any(of: excluded))
  }

  static func any(of matches: [Match]) -> Match {
    var options: [Match] = []
    for match in matches {
      switch match {
      case .nothing: break
      case .everything: return .everything
      case .or(let inner): options += inner
      default: options.append(match)
      }
    }
    return options.count > 1 ? .or(options) : options.first ?? .nothing
  }

  var isNothing: Bool { if case .nothing = self { true } else { false } }

  /// The alternatives of a match that has no other operator, each a single phrase to FTS5.
  var phrases: [Match] {
    switch self {
    case .nothing: []
    case .or(let options): options.flatMap(\.phrases)
    case .inColumns(let columns, let match): match.phrases.map { .inColumns(columns, $0) }
    default: [self]
    }
  }

  /// The role of the first term of a single phrase.
  var role: UInt8? {
    switch self {
    case .term(let term): term.first
    case .phrase(let positions, _): positions.first?.first?.first
    case .inColumns(_, let match): match.role
    default: nil
    }
  }

  /// Whether FTS5 settles it by rowids alone, with no look at positions or columns.
  var isPlain: Bool {
    switch self {
    case .nothing, .everything, .term: true
    case .phrase(let positions, _): positions.count == 1
    case .and(let matches), .or(let matches): matches.allSatisfy(\.isPlain)
    case .group(let match): match.isPlain
    case .leading, .not, .inColumns: false
    }
  }

  /// An AND stays at the top. Anywhere else, when it rejects a row by its positions, FTS5 also
  /// forgets the positions of terms that wait at later rows, and surveys and scores need those.
  func without(_ unwanted: Match) -> Match {
    switch (self, unwanted) {
    case (.nothing, _), (_, .everything): .nothing
    case (_, .nothing): self
    case (.and(let matches), _):
      .and(matches.dropLast() + matches.suffix(1).map { $0.without(unwanted) })
    default: .not(self, unwanted)
    }
  }

  /// The expression as FTS5 reads it. Every term is inside a quoted string, so none is syntax.
  var expression: [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(256)
    write(to: &bytes)
    return bytes
  }

  private func write(to bytes: inout [UInt8]) {
    switch self {
    case .nothing: bytes += "\"\"".utf8
    case .everything: Self.quote([[[Term.everyRecord]]], to: &bytes)
    case .term(let term): Self.quote(CollectionOfOne(CollectionOfOne(term)), to: &bytes)
    case .phrase(let positions, let endsInPrefix):
      Self.quote(positions, to: &bytes)
      if endsInPrefix { bytes.append(UInt8(ascii: "*")) }
    case .leading(let phrase):
      bytes.append(UInt8(ascii: "^"))
      phrase.write(to: &bytes)
    case .group(let match): Self.join([match, .nothing], with: " NOT ", to: &bytes)
    case .and(let matches): Self.join(matches, with: " AND ", to: &bytes)
    case .or(let matches): Self.join(matches, with: " OR ", to: &bytes)
    case .not(let wanted, let unwanted): Self.join([wanted, unwanted], with: " NOT ", to: &bytes)
    case .inColumns(let columns, let match):
      bytes += "{\(columns.map { "c\($0)" }.joined(separator: " "))}:".utf8
      Self.join([match], with: "", to: &bytes)
    }
  }

  private static func join(
    _ matches: [Match], with separator: StaticString, to bytes: inout [UInt8]
  ) {
    bytes.append(UInt8(ascii: "("))
    for (offset, match) in matches.enumerated() {
      if offset > 0 { separator.withUTF8Buffer { bytes += $0 } }
      match.write(to: &bytes)
    }
    bytes.append(UInt8(ascii: ")"))
  }

  private static func quote(_ positions: some Sequence<some Sequence<Key>>, to bytes: inout [UInt8])
  {
    let quote = UInt8(ascii: "\"")
    bytes.append(quote)
    for terms in positions {
      for (offset, term) in terms.enumerated() {
        bytes.append(offset == 0 ? TermTokenizer.nextPosition : TermTokenizer.samePosition)
        for byte in term {
          if byte == quote { bytes.append(quote) }
          bytes.append(byte)
        }
      }
    }
    bytes.append(quote)
  }
}

import InklingText

/// The characters that an index holds, and how they behaved when it took them in.
///
/// Unicode data change with the system, but seldom for the characters in any one index. So an index
/// is rebuilt when its own characters fold or sort differently, and not when a version number moves.
struct Alphabet: Sendable {
  /// In the order of the index's language.
  private(set) var characters: [Unicode.Scalar]
  /// A sum of digests of how each character folds, splits and, if a field asks, is transliterated.
  private(set) var folding: Int64
  /// A digest of how the language orders what no single character shows.
  let ordering: Int64

  /// Whether ``folds(alikeUnder:)`` would hold up a first search. A transliterator is slow to open.
  func isSlowToExamine(under layout: Layout) -> Bool {
    characters.count(where: Analyzer.dependsOnUnicodeData) > Tuning.mostCharactersCheckedAtOpening
      || (layout.manifest.hasExtraSpellings
        && characters.contains(where: Analyzer.mayHaveLatinSpellings))
  }

  /// Whether a layout derives the terms that the index has.
  func folds(alikeUnder layout: Layout) -> Bool {
    folding == Self.folding(of: characters, under: layout)
  }

  /// Whether a collation agrees with the one that the index's sort keys were made with.
  func sorts(alikeUnder collation: Collation) -> Bool {
    ordering == Self.ordering(under: collation)
      && !zip(characters, characters.dropFirst()).contains { collation(String($1), String($0)) }
  }

  /// Adds characters that it does not have.
  mutating func add(_ new: [Unicode.Scalar], under layout: Layout) {
    let collation = layout.collation()
    var (merged, rest) = ([Unicode.Scalar](), characters[...])
    let sorted = new.sorted().map { ($0, String($0)) }.sorted { collation($0.1, $1.1) }
    for (character, text) in sorted {
      let place = rest.partitioningIndex { collation(text, String($0)) }
      merged += rest[..<place]
      merged.append(character)
      rest = rest[place...]
    }
    characters = merged + rest
    folding &+= Self.folding(of: new, under: layout)
  }

  private static func folding(of characters: [Unicode.Scalar], under layout: Layout) -> Int64 {
    let isTransliterated = layout.manifest.hasExtraSpellings
    return layout.withAnalyzer { analyzer in
      characters.reduce(0) { sum, scalar in
        var behaviour = Analyzer.dependsOnUnicodeData(scalar) ? analyzer.behaviour(of: scalar) : []
        if isTransliterated { behaviour += analyzer.latinBehaviour(of: scalar) }
        let digest = Digest([]).mixing(Int64(scalar.value))
        return sum &+ behaviour.reduce(digest) { $0.mixing(Int64($1)) }.value
      }
    }
  }

  /// Pairs of letters show those that sort as one, such as Czech ch. The other texts show whether
  /// numbers, spaces, case and accents count, and from which end.
  private static func ordering(under collation: Collation) -> Int64 {
    let letters = "abcdefghijklmnopqrstuvwxyz"
    let pairs = letters.flatMap { first in letters.map { String([first, $0]) } }
    let texts = pairs + ["a2", "a10", "a c", "ab", "Ab", "ac", "cote", "coté", "côte", "cotz"]
    return Digest(zip(texts, texts.dropFirst()).map { collation($0, $1) ? 1 : 0 }).value
  }
}

extension Alphabet {
  /// The alphabet of a new index, which is taken to hold all of ASCII.
  init(for layout: Layout) {
    self.init(characters: [], folding: 0, ordering: Self.ordering(under: layout.collation()))
    add((UInt8(ascii: " ")...UInt8(ascii: "~")).map(Unicode.Scalar.init), under: layout)
  }
}

import InklingText

/// The characters that occur in an index, and how they folded and sorted when they were added.
///
/// A system update can change the Unicode data, but seldom for the characters in any one index. So
/// an index is rebuilt only when its own characters fold or sort differently, and not whenever the
/// Unicode version changes.
struct Alphabet: Sendable {
  /// In the order of the index's language.
  private(set) var characters: [Unicode.Scalar]
  /// A sum of digests of how each character folds, splits and, if a field asks, is transliterated.
  private(set) var folding: Int64
  /// A digest of the collation rules that single characters do not reveal, such as Czech `ch`.
  let ordering: Int64

  /// Whether ``folds(alikeUnder:)`` would delay the first search, because there are many characters
  /// to check or because it needs a transliterator, which is slow to open.
  func isSlowToExamine(under layout: Layout) -> Bool {
    characters.count(where: Analyzer.dependsOnUnicodeData) > Tuning.mostCharactersCheckedAtOpening
      || (layout.manifest.hasExtraSpellings
        && characters.contains(where: Analyzer.mayHaveLatinSpellings))
  }

  /// Whether `layout` folds every character as it was folded when the index's terms were made.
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

  /// Digests how a collation orders a fixed list of probes. The pairs of letters reveal any that
  /// sort as one letter, such as Czech `ch`. The other texts reveal how numbers, spaces, case and
  /// accents are treated, and whether accents are compared from the end, as in Canadian French.
  private static func ordering(under collation: Collation) -> Int64 {
    let letters = "abcdefghijklmnopqrstuvwxyz"
    let pairs = letters.flatMap { first in letters.map { String([first, $0]) } }
    let texts = pairs + ["a2", "a10", "a c", "ab", "Ab", "ac", "cote", "coté", "côte", "cotz"]
    return Digest(zip(texts, texts.dropFirst()).map { collation($0, $1) ? 1 : 0 }).value
  }
}

extension Alphabet {
  /// The alphabet of a new index, which starts with all of printable ASCII.
  init(for layout: Layout) {
    self.init(characters: [], folding: 0, ordering: Self.ordering(under: layout.collation()))
    add((UInt8(ascii: " ")...UInt8(ascii: "~")).map(Unicode.Scalar.init), under: layout)
  }
}

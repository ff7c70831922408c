import InklingText

/// Answers a plan's questions about the words of an index, and keeps the answers for the next
/// keystroke.
struct Vocabulary {
  /// What a session remembers of its words.
  final class Cache {
    private static let mostWords: Int = 200

    fileprivate var forms: [Pattern: [Languages.Form]] = [:]
    fileprivate var variants: [Variants: [Key]] = [:]
    fileprivate var firstLetters: [Key: FirstLetters] = [:]
    fileprivate var neighbourhoods: [Neighbourhood: Lexicon.Neighbourhood] = [:]

    /// Whether the lexicon has been walked for typos.
    var hasNeighbours: Bool { !neighbourhoods.isEmpty }

    func trim() {
      let most = max(forms.count, variants.count, firstLetters.count, neighbourhoods.count)
      guard most > Self.mostWords else { return }
      forms.removeAll(keepingCapacity: true)
      variants.removeAll(keepingCapacity: true)
      firstLetters.removeAll(keepingCapacity: true)
      neighbourhoods.removeAll(keepingCapacity: true)
    }
  }

  fileprivate enum Variants: Hashable {
    case soundingLike(Key)
    case containing(Key)
  }

  fileprivate struct Neighbourhood: Hashable {
    let key: Key
    let reach: Lexicon.Reach
  }

  let lexicon: Lexicon
  let languages: Languages
  let recordCount: Int
  let cache: Cache

  /// Whether a word that occurs this often may be misspelled in the index too.
  func isRare(occurrences: Int) -> Bool {
    (1...max(Thresholds.rareWord, recordCount / Thresholds.recordsPerRareWord)).contains(
      occurrences)
  }

  /// A word's other forms that the index has. For a prefix, those that it finds anyway are left out.
  func forms(of key: Key, _ extent: Pattern.Extent = .whole) throws -> [Languages.Form] {
    if let known = cache.forms[Pattern(key, extent)] { return known }
    let forms = try languages.forms(of: key, in: lexicon, skipsLonger: extent == .prefix)
    cache.forms[Pattern(key, extent)] = forms
    return forms
  }

  func soundAlikes(of key: Key) throws -> [Key] {
    if let known = cache.variants[.soundingLike(key)] { return known }
    let words = try SoundAlikes.of(key, in: lexicon)
    cache.variants[.soundingLike(key)] = words
    return words
  }

  /// The words that have a key after their first letter.
  func words(containing key: Key) throws -> [Key] {
    if let known = cache.variants[.containing(key)] { return known }
    let earlier = cache.variants[.containing(key.droppingLastLetter())]
    let words =
      try earlier?.filter { $0.part(from: 1).firstOffset(of: key) != nil }
      ?? lexicon.words(containing: key)
    cache.variants[.containing(key)] = words
    return words
  }

  /// The words, and the starts of words, that are within some edits of a key.
  func neighbours(of key: Key, within reach: Lexicon.Reach) throws -> [Lexicon.Neighbour] {
    let wanted = Neighbourhood(key: key, reach: reach)
    if let known = cache.neighbourhoods[wanted] { return known.neighbours }
    let earlier = cache.neighbourhoods[Neighbourhood(key: key.droppingLastLetter(), reach: reach)]
    let found = try lexicon.neighbourhood(of: key, within: reach, after: earlier)
    cache.neighbourhoods[wanted] = found
    return found.neighbours
  }

  func firstLetters(of key: Key) throws -> FirstLetters {
    if let known = cache.firstLetters[key] { return known }
    let found = try FirstLetters(
      of: key, in: lexicon, after: cache.firstLetters[key.droppingLastLetter()])
    cache.firstLetters[key] = found
    return found
  }

  /// Whether a pattern is a prefix of so many words that it says little. Where its place among other
  /// words is only supposed, it then counts outside titles only as a whole word.
  func isCommonPrefix(_ pattern: Pattern) throws -> Bool {
    try pattern.extent == .prefix && lexicon.occurrences(of: pattern) >= Thresholds.commonWord
  }
}

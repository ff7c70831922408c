import InklingText

/// Answers a plan's questions about the words of an index, and keeps the answers for the next
/// keystroke.
struct Vocabulary {
  /// What a session remembers of its words.
  final class Cache {
    private static let mostWords: Int = 200

    fileprivate var forms: [Key: [Key]] = [:]

    fileprivate var firstLetters: [Key: FirstLetters] = [:]
    fileprivate var neighbourhoods: [Neighbourhood: Lexicon.Neighbourhood] = [:]

    /// Whether the lexicon has been walked for typos.
    var hasNeighbours: Bool { !neighbourhoods.isEmpty }

    func trim() {
      guard
        max(forms.count, firstLetters.count, neighbourhoods.count)
          > Self.mostWords
      else { return }
      forms.removeAll(keepingCapacity: true)

      firstLetters.removeAll(keepingCapacity: true)
      neighbourhoods.removeAll(keepingCapacity: true)
    }
  }

  fileprivate struct Neighbourhood: Hashable {
    let key: Key
    let edits: Int
  }

  let lexicon: Lexicon
  let cache: Cache

  /// A word's other forms that the index has.
  func forms(of key: Key, by inflections: Inflections) throws -> [Key] {
    if let known = cache.forms[key] { return known }
    let forms = try inflections.forms(of: key, in: lexicon)
    cache.forms[key] = forms
    return forms
  }

  /// The words, and the starts of words, that are within some edits of a key.
  func neighbours(of key: Key, within edits: Int) throws -> [Lexicon.Neighbour] {
    let wanted = Neighbourhood(key: key, edits: edits)
    if let known = cache.neighbourhoods[wanted] { return known.neighbours }
    let earlier = cache.neighbourhoods[Neighbourhood(key: key.droppingLastLetter(), edits: edits)]
    let found = try lexicon.neighbourhood(of: key, within: edits, after: earlier)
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

  /// The policy on common prefixes. One that starts very many words says little, so outside titles
  /// it counts only as a whole word. Returns `nil` if the alternative does not end in such a prefix.
  func confiningCommonPrefix(of alternative: Alternative) throws -> (
    inTitle: Alternative, anywhere: Alternative
  )? {
    guard let last = alternative.reading.patterns.last, try lexicon.isCommon(last) else {
      return nil
    }
    var inTitle = alternative
    inTitle.fields = alternative.fields.intersection(.title)
    return (inTitle, alternative.finished)
  }
}

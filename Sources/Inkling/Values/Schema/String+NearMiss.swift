extension String {
  /// The one of `names` that this string is most likely a typo of, if any is close enough.
  package func nearMiss(among names: some Sequence<String>) -> String? {
    let letters = { (text: String) in text.lowercased().unicodeScalars.map(\.value) }
    let automaton = TypoAutomaton(typed: letters(self))
    let distances = names.map { name in
      (
        name: name,
        edits: automaton.distance(
          at: letters(name).reduce(automaton.start) {
            automaton.advance($0, byLetterAt: automaton.places(of: $1))
          })
      )
    }
    return distances.filter { $0.edits <= (count < 6 ? 1 : 2) }.min { $0.edits < $1.edits }?.name
  }
}

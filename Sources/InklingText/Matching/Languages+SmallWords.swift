extension Languages {
  /// Whether a word of a query is an article, a preposition or a conjunction, outside quotes.
  package func isSmall(_ word: QueryWord) -> Bool {
    word.isCorrectable && !word.isCompound && isSmallWord(word.keys[0])
  }

  /// Whether a record may lack one of a query's words: it is small, and some other is not. A word
  /// with an operator is never left out.
  package func mayOmit(_ word: Int, of words: [QueryWord]) -> Bool {
    isSmall(words[word]) && !words.allSatisfy(isSmall) && words[word].field == nil
      && words[word].disjunction == nil
  }
}

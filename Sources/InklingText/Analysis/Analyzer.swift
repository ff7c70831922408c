/// Splits text into folded words. Keep one for a run of texts: it reuses its tables.
package struct Analyzer {
  private static let longestLearnedText: Int = 4_096
  /// The analysis of a longer text gives its memory back.
  private static let longestLentText: Int = 4_096

  let rules: TextRules
  var folder: Folder
  /// Made when first needed, since a transliterator is slow to open.
  lazy var romanizer: Romanizer = Romanizer(rules)
  /// Write Chinese in simplified characters, and in traditional ones.
  private lazy var hanTransforms: [(String) -> String] =
    ["Traditional-Simplified", "Simplified-Traditional"].map(rules.unicode.transform)
  var sketcher: Sketcher = Sketcher()
  /// The storage of the last analysis that was lent, which the next one reuses.
  private var lent: AnalyzedText = AnalyzedText()
  var lentTokens: [SpelledToken] = []

  package init(_ rules: TextRules) {
    self.rules = rules
    folder = Folder(unicode: rules.unicode, tailoring: rules.tailoring)
  }

  /// Analyses `text` in time linear in its length.
  package mutating func analyze(_ text: String, adding extras: ExtraSpellings = []) -> AnalyzedText
  {
    var result = AnalyzedText()
    analyze(text, into: &result, adding: extras)
    return result
  }

  /// Puts the words of many texts into Latin letters at once, ahead of their analysis.
  package mutating func learnLatinSpellings(of texts: some Sequence<String>) {
    var (analysed, unknown) = (AnalyzedText(), Set<Key>())
    // In UTF-8, each Greek and Cyrillic letter begins with one of these bytes.
    for text in texts where text.utf8.contains(where: { (0xCD...0xD4) ~= $0 || $0 == 0xE1 }) {
      analyze(String(text.unicodeScalars.prefix(Self.longestLearnedText)), into: &analysed)
      analysed.add(.latin, from: text) {
        if romanizer.isWorthLearning($0) { unknown.insert($0) }
        return LatinUnit.styles.map { _ in [] }
      }
    }
    if !unknown.isEmpty { romanizer.learn(Array(unknown)) }
  }

  /// Some Chinese characters in the other ways of writing them. Japanese has a way of its own.
  package mutating func otherHanSpellings(of key: Key) -> [Key] {
    guard rules.language != "ja" else { return [] }
    return hanTransforms.map { Key($0(key.text).utf8) }.filter { $0 != key }
  }

  /// Analyses `text`, reusing the storage of an earlier result.
  package mutating func analyze(
    _ text: String, into result: inout AnalyzedText, adding extras: ExtraSpellings = []
  ) {
    folder.fold(text, into: &result.letters)
    result.split()
    result.findAliases()
    if !extras.isEmpty { result.add(extras, from: text) { romanizer.spellings(of: $0) } }
    result.sortAliases()
  }

  /// Lends `body` the analysis of a text. For a short text that allocates nothing.
  package mutating func withAnalysis<Result>(
    of text: String, adding extras: ExtraSpellings = [], _ body: (AnalyzedText) -> Result
  ) -> Result {
    var analysis = AnalyzedText()
    swap(&analysis, &lent)
    analyze(text, into: &analysis, adding: extras)
    let result = body(analysis)
    if text.utf8.count <= Self.longestLentText { swap(&analysis, &lent) }
    return result
  }
}

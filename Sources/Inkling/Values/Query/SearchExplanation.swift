/// Why a hit matched, and why it is ranked where it is. To see why one hit comes before another,
/// find the first of their ``steps`` that differs.
///
/// Its texts are for developers to read, and a later release may word them differently.
public struct SearchExplanation: Sendable, Hashable, Codable {
  /// How one word of the query was found.
  public struct Word: Sendable, Hashable, Codable {
    /// The word as it was typed.
    public let typed: String
    /// How it matched, such as "whole word", "start of a word", "1 typo" or "missing".
    public let match: String
    /// The text that it matched in the record, extended to a whole word: `Wizard` for `wiz`.
    public let found: String?
    /// The name of the field that has that word.
    public let field: String?
  }

  /// Where one rule of the order put the hit.
  public struct Step: Sendable, Hashable, Codable {
    /// The name of the rule.
    public let rule: String
    /// The class that the rule put the hit in. The rule ties all hits that have the same bucket.
    public let bucket: String
  }

  /// The query's words, in order.
  public let words: [Word]
  /// One step for each ranking rule, in the order in which the rules apply.
  public let steps: [Step]
}

extension SearchExplanation: CustomStringConvertible {
  /// A line for each word, and one for each step.
  public var description: String {
    let matches = words.map { word in
      let found = word.found.map { ", “\($0)” in \(word.field ?? "")" } ?? ""
      return "“\(word.typed)”: \(word.match)\(found)"
    }
    return (matches + steps.map { "\($0.rule): \($0.bucket)" }).joined(separator: "\n")
  }
}

import Foundation
import InklingText

/// What some words of a query may have meant, before it has been weighed against the others.
struct Candidate {
  let patterns: [Pattern]
  let kind: Guess.Kind
  /// What it costs, but for how rare its words are.
  let cost: Float
  /// How many words of the query it stands for.
  var wordCount: Int = 1
  /// What must stand anywhere else in the record too, if anything.
  var companion: [Pattern] = []
  /// The fields in which it counts, if they are not all those that take its kind.
  var fields: FieldSet?
  /// Whether it is a word that has the typed one's first letter and ending. Such corrections are
  /// tried whatever a query's leniency is.
  var isPlainCorrection: Bool = false
  /// Whether it is a whole word that differs only in its first letter, which is on a neighbouring key.
  var isNextKeyAtStart: Bool = false

  var isCorrection: Bool { if case .typos = kind { true } else { false } }

  /// Whether it is the typed word written differently, and so is likely even if the index has that.
  var isSameWord: Bool { !isCorrection && kind != .insideWord }

  /// How many times commoner a correction is than it must be for a typed word to be its misspelling.
  /// The dearer the slip, the more that takes.
  func lead(occurrences: Int, over typed: Int) -> Float {
    Float(occurrences) / Float(typed) / exp2(cost / Thresholds.costPerDoubling)
  }
}

extension Candidate {
  init(word: Key, _ kind: Guess.Kind, cost: Float) {
    self.init(patterns: [Pattern(word, .whole)], kind: kind, cost: cost)
  }
}

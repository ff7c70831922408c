import InklingText

/// Proposes what a query's keys would have typed in another keyboard layout.
struct Retyper {
  private static let fewestKeys: Int = 3

  let lexicon: Lexicon
  let text: String
  let words: [QueryWord]

  /// Retypes from one space to the next, since some letters are on the keys of punctuation. Only the
  /// first word after a space has candidates, and they stand for all the words up to the next.
  func addRetypings(at word: Int, to candidates: inout [Candidate]) throws {
    let (bytes, start) = (text.utf8, words[word].source.lowerBound)
    let run = bytes.split(separator: UInt8(ascii: " ")).first {
      bytes.distance(from: bytes.startIndex, to: $0.endIndex) > start
    }
    guard let run, !words[word].isQuoted else { return }
    let first = bytes.distance(from: bytes.startIndex, to: run.startIndex)
    let offsets = first..<first + run.count
    guard word == 0 || words[word - 1].source.upperBound <= offsets.lowerBound else { return }
    let covered = words[word...].prefix { $0.source.lowerBound < offsets.upperBound }
    for key in Keyboard.retypings(of: String(decoding: run, as: UTF8.self))
    where key.letterCount >= Self.fewestKeys || covered.count < words.count {
      let pattern = Pattern(key, covered.last?.isUnfinished == true ? .prefix : .whole)
      guard try lexicon.contains(pattern) else { continue }
      candidates.append(
        Candidate(
          patterns: [pattern], kind: .keyboardLayout, cost: Thresholds.costOfKeyboardLayout,
          wordCount: covered.count))
    }
  }
}

/// Full stops and commas between digits. A decimal mark is a letter of its part, so `3.5` is neither
/// 35 nor a 3 and a 5. Any other point parts the groups of one word, as in 10.1.11.20 and 2,750.
extension AnalyzedText {
  func isPoint(at index: Int) -> Bool {
    isDigit(at: index - 1) && isDigit(at: index + 1)
      && ("." ~= letters[index] || "," ~= letters[index])
  }

  /// Whether a point is the only one of its kind in a number, and cannot be a mark of thousands.
  func isDecimalMark(at point: Int) -> Bool {
    var (start, end) = (point, point + 1)
    while isDigit(at: start - 1) { start -= 1 }
    while isDigit(at: end) { end += 1 }
    let isRepeated = [start - 1, end].contains {
      isPoint(at: $0) && letters[$0].value == letters[point].value
    }
    guard !isRepeated else { return false }
    let (whole, fraction) = (point - start, end - point - 1)
    let beginsWithZero = "0" ~= letters[start]
    // A comma before more digits, or before a number with a mark of its own, parts a list.
    guard "." ~= letters[point] else {
      return !isPoint(at: end) && (fraction <= 2 || (whole == 1 && beginsWithZero))
    }
    return fraction != 3 || whole > 3 || beginsWithZero
  }

  /// Whether a part's decimal comma would be a mark of thousands if more digits followed.
  func mayBeginThousands(at position: Int) -> Bool {
    let part = letters[parts[position].letters]
    return part.prefix(4).contains { $0.kind == .point && "," ~= $0 }
      && !("0" ~= part[part.startIndex])
  }

  private func isDigit(at index: Int) -> Bool {
    letters.indices.contains(index) && letters[index].kind == .digit
  }
}

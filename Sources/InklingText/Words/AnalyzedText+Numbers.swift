/// Numbers with separators between their thousands, and numbers padded with zeros.
extension AnalyzedText {
  private static let mostGroups: Int = 8
  /// More groups than this with spaces between them are a row of figures.
  private static let mostSpacedGroups: Int = 5

  /// The numbers that are written in thousands, as ranges of parts: `2,750`, `2 750 km`, `2'750km`
  /// and India's `1,00,000`. If `isUnfinished`, the last group of the text may still be short.
  func numbersInThousands(isUnfinished: Bool = false) -> [Range<Int>] {
    var (numbers, start) = ([Range<Int>](), 0)
    while start < parts.count {
      let end = endOfThousands(from: start, isUnfinished: isUnfinished)
      let isRow = end - start > Self.mostSpacedGroups && isSeparator(before: start + 1, " ")
      if end > start + 1, !isRow { numbers.append(start..<end) }
      start = end
    }
    return numbers
  }

  /// A number stands at its first group and at its last, as a joined word does.
  mutating func addThousands() {
    for number in numbersInThousands() {
      let digits = derive(number.flatMap { letters[parts[$0].letters] })
      for position in [number.lowerBound, number.upperBound - 1] {
        addAlias(.alias, derived: digits, at: position)
      }
    }
  }

  /// The letters of a part without the zeros that pad its numbers, if it has any.
  func unpaddedLetters(at position: Int) -> [Letter]? {
    let range = parts[position].letters
    guard parts[position].hasDigit, letters[range].contains(where: { "0" ~= $0 }) else {
      return nil
    }
    var kept: [Letter] = []
    var isInNumber = continuesFigure(at: position)
    for index in range {
      let hasNextDigit = index + 1 < range.upperBound && letters[index + 1].kind == .digit
      if !isInNumber, "0" ~= letters[index], hasNextDigit { continue }
      isInNumber = letters[index].kind == .digit || letters[index].kind == .point
      kept.append(letters[index])
    }
    return kept.count < range.count ? kept : nil
  }

  /// The groups of a telephone number are not numbers of their own, so their zeros stay.
  mutating func addUnpaddedParts(outside phoneNumbers: [Range<Int>]) {
    let groups = Set(phoneNumbers.filter { $0.count > 1 }.joined())
    for position in parts.indices {
      guard let letters = unpaddedLetters(at: position), !groups.contains(position) else {
        continue
      }
      addAlias(.alias, derived: derive(letters), at: position)
    }
  }

  /// The number of digits that a part begins with.
  func leadingDigitCount(at position: Int) -> Int {
    letters[parts[position].letters].prefix { $0.kind == .digit }.count
  }

  private func endOfThousands(from start: Int, isUnfinished: Bool) -> Int {
    let first = parts[start]
    guard first.isNumber, first.letters.count <= 3, !("0" ~= letters[first.letters.lowerBound]),
      start + 1 < parts.count,
      let mark = [",", ".", "'", " "].first(where: { isSeparator(before: start + 1, $0) })
    else { return start + 1 }
    var (end, next) = (start + 1, start + 1)
    let limit = min(parts.count, start + Self.mostGroups)
    while next < limit, parts[next - 1].isNumber, isSeparator(before: next, mark) {
      let digits = leadingDigitCount(at: next)
      let isBeingTyped = isUnfinished && next == parts.count - 1 && parts[next].isNumber
      if digits == 3 || (digits < 3 && isBeingTyped && mark == ",") {
        end = next + 1
      } else if digits != 2 || mark != "," || first.letters.count == 3 || end > start + 1 {
        break
      }
      next += 1
    }
    return end
  }

  /// Whether a part's first digits go on from those before them, as in 1,000 and 10:05.
  private func continuesFigure(at position: Int) -> Bool {
    guard position > 0, letters[parts[position - 1].letters.upperBound - 1].kind == .digit else {
      return false
    }
    return [".", ",", "'", ":"].contains { isSeparator(before: position, $0) }
      || (leadingDigitCount(at: position) == 3 && isSeparator(before: position, " "))
  }
}

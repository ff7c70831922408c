extension AnalyzedText {
  /// Groups `letters` into `parts` and `words`.
  mutating func split() {
    parts.removeAll(keepingCapacity: true)
    words.removeAll(keepingCapacity: true)
    var index = 0
    while index < letters.count {
      guard var part = part(startingAt: index) else {
        index += 1
        continue
      }
      claimSigns(for: &part)
      append(part)
      index = part.letters.upperBound
    }
  }

  private mutating func append(_ part: Part) {
    var continuesWord = false
    if let last = parts.last, last.kind == part.kind {
      let touches = last.letters.upperBound == part.letters.lowerBound
      continuesWord =
        part.kind == .alphanumeric
        ? connects(last.letters, to: part.letters) : part.kind == .unspaced && touches
      if part.kind == .unspaced, !touches {
        parts.append(Part(letters: last.letters.upperBound..<last.letters.upperBound, kind: .gap))
      }
    }
    let start = continuesWord ? words.removeLast().lowerBound : parts.count
    parts.append(part)
    words.append(start..<parts.count)
  }

  /// Whether two runs of letters and digits are parts of one word: `e-bike`, `R&D`, or a word that
  /// a hyphen breaks at the end of a line.
  private func connects(_ first: Range<Int>, to second: Range<Int>) -> Bool {
    var index = first.upperBound
    while index < second.lowerBound, letters[index].isConnector { index += 1 }
    guard index < second.lowerBound else { return true }
    if "&" ~= letters[index] {
      return first.count <= 2 && second.count <= 2 && first.upperBound + 1 == second.lowerBound
    }
    guard index == first.upperBound + 1, "-" ~= letters[first.upperBound],
      isSmallLetter(at: second.lowerBound)
    else { return false }
    let spaces = letters[index..<second.lowerBound]
    return spaces.allSatisfy { $0.kind == .space } && spaces.contains { "\n" ~= $0 }
  }

  private mutating func part(startingAt start: Int) -> Part? {
    switch letters[start].kind {
    case .alphabetic, .digit: alphanumericPart(startingAt: start)
    case .unspaced: Part(letters: start..<endOfCharacter(at: start), kind: .unspaced)
    case .emoji: Part(letters: start..<endOfCharacter(at: start), kind: .emoji)
    case .space, .connector, .symbol, .trailing, .point: nil
    }
  }

  private mutating func alphanumericPart(startingAt start: Int) -> Part {
    var part = Part(letters: start..<start, kind: .alphanumeric, isNumber: true)
    var previous = letters[start]
    var (end, isDecimal) = (start, false)
    scan: while end < letters.count {
      let letter = letters[end]
      switch letter.kind {
      case .alphabetic:
        if letter.isCapital, end > start, isHump(at: end, after: previous) { break scan }
        part.isNumber = false
        previous = letter
      case .digit:
        part.hasDigit = true
        previous = letter
      case .trailing: break
      default:
        guard part.hasDigit, isPoint(at: end) else { break scan }
        letters[end].kind = .point
        guard !isDecimal, isDecimalMark(at: end) else { break scan }
        (part.isNumber, isDecimal) = (false, true)
      }
      if letter.forms != .all { part.irregularForms.formUnion(Self.irregularity(of: letter)) }
      end += 1
    }
    part.letters = start..<end
    return part
  }

  /// The forms in which a letter makes its word differ from the primary spelling.
  private static func irregularity(of letter: Letter) -> Forms {
    letter.forms.contains(.primary) ? Forms.all.subtracting(letter.forms) : letter.forms
  }

  /// Whether the capital at `index` starts a new part: `parse|Invoice`, `HTML|Parser`.
  private func isHump(at index: Int, after previous: Letter) -> Bool {
    guard previous.kind == .alphabetic else { return false }
    guard previous.isCapital else { return true }
    let second = endOfCharacter(at: index)
    return isSmallLetter(at: second) && isSmallLetter(at: endOfCharacter(at: second))
  }

  private func isSmallLetter(at index: Int) -> Bool {
    index < letters.count && letters[index].kind == .alphabetic && !letters[index].isCapital
  }

  /// Makes the signs of `C++` or `F#` letters of the word. Between two words, as in
  /// `salt+pepper`, they stay punctuation.
  private mutating func claimSigns(for part: inout Part) {
    guard let end = endOfSigns(after: part),
      end == letters.count || letters[end].kind != .alphabetic
    else { return }
    for index in part.letters.upperBound..<end { letters[index].kind = .trailing }
    part.letters = part.letters.lowerBound..<end
  }

  /// The end of the `+` and `#` signs that follow a part, if it ends in a Latin letter and has any.
  func endOfSigns(after part: Part) -> Int? {
    let start = part.letters.upperBound
    var end = start
    while end < letters.count, letters[end].isSign { end += 1 }
    return end > start && (0x61...0x7A).contains(letters[start - 1].value) ? end : nil
  }

  func endOfCharacter(at index: Int) -> Int {
    var end = index + 1
    while end < letters.count, letters[end].kind == .trailing { end += 1 }
    return end
  }
}

extension Letter {
  var isSign: Bool { "+" ~= self || "#" ~= self }
  fileprivate var isConnector: Bool { kind == .connector || kind == .point }
}

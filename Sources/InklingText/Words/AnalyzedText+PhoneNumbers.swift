extension AnalyzedText {
  /// The digits that most national numbers have.
  private static let usualPhoneLength: Int = 10
  private static let mostPhoneGroups: Int = 7

  /// The runs of digits that are grouped as a telephone number may be, as ranges of parts. A run
  /// that is too long for one number is a list of them or a table of figures, and is cut up.
  func digitRuns() -> [Range<Int>] {
    var (runs, start) = ([Range<Int>](), 0)
    while start < parts.count {
      var end = start + 1
      defer { start = end }
      guard parts[start].isNumber else { continue }
      while end < parts.count, parts[end].isNumber, partsPhoneGroups(before: end) { end += 1 }
      guard !isDottedNumber(start..<end) else { continue }
      runs +=
        digitCount(of: start..<end) > PhoneNumber.lengths.upperBound
        ? cut(start..<end) : [start..<end]
    }
    return runs
  }

  func phoneNumber(in run: Range<Int>) -> PhoneNumber {
    let digits = letters[letterRange(ofParts: run)].lazy.filter { $0.kind == .digit }
    return PhoneNumber(
      digits: Key(letters: digits.map(\.value)),
      hasPlus: hasPlus(before: run.lowerBound))
  }

  /// Adds the endings of each telephone number, and returns those numbers.
  mutating func addPhoneNumbers() -> [Range<Int>] {
    let runs = digitRuns().filter(isPhoneNumber)
    for run in runs {
      let end = parts[run.upperBound - 1].letters.upperBound
      let digits = run.flatMap { position in
        parts[position].letters.filter { letters[$0].kind == .digit }.map { (position, $0) }
      }
      for (position, start) in digits.dropLast(PhoneNumber.shortestEnding - 1) {
        aliases.append(Token(.ending, letters: start..<end, position: position))
      }
      guard let national = phoneNumber(in: run).startOfNationalNumber, national < digits.count
      else { continue }
      // Without its code it is only an ending, or it would pass for any other country's number.
      for position in run.dropFirst() { parts[position].mayStartNumber = false }
      let (position, start) = digits[national]
      var zero = letters[start]
      zero.value = 0x30
      addAlias(.ending, derived: derive([zero] + letters[start..<end]), at: position)
    }
    return runs
  }

  private func isPhoneNumber(_ run: Range<Int>) -> Bool {
    PhoneNumber.lengths.contains(digitCount(of: run)) && run.count <= Self.mostPhoneGroups
      && !isDate(run)
  }

  /// Whether some groups are written as an IP address or a version is.
  private func isDottedNumber(_ run: Range<Int>) -> Bool {
    (2...4).contains(run.count) && run.allSatisfy { parts[$0].letters.count <= 3 }
      && run.dropFirst().allSatisfy { isSeparator(before: $0, ".") }
  }

  private func isDate(_ run: Range<Int>) -> Bool {
    func isYear(_ position: Int) -> Bool {
      let digits = letters[parts[position].letters]
      return digits.count == 4 && digits.first.map { "1" ~= $0 || "2" ~= $0 } == true
    }
    let isShort = { parts[$0].letters.count <= 2 }
    let first = run.lowerBound
    guard run.count >= 3, isShort(first + 1),
      !separator(before: first).contains(where: { "+" ~= $0 })
    else { return false }
    return isYear(first) ? isShort(first + 2) : isShort(first) && isYear(first + 2)
  }

  private func partsPhoneGroups(before position: Int) -> Bool {
    let between = separator(before: position)
    return between.count <= 3
      && between.allSatisfy { letter in " -./()".unicodeScalars.contains { $0 ~= letter } }
  }

  private func cut(_ run: Range<Int>) -> [Range<Int>] {
    var (numbers, start, digits) = ([Range<Int>](), run.lowerBound, 0)
    for position in run {
      digits += parts[position].letters.count
      guard digits >= Self.usualPhoneLength || position == run.last else { continue }
      let piece = start..<position + 1
      numbers += standsOutFromFigures(piece) ? [piece] : piece.map { $0..<$0 + 1 }
      (start, digits) = (position + 1, 0)
    }
    return numbers
  }

  /// Whether some groups begin as a number is dialled, or end in a long one as 202 555 0167 does.
  private func standsOutFromFigures(_ run: Range<Int>) -> Bool {
    let (start, end) = (run.lowerBound, run.upperBound - 1)
    let (first, last) = (parts[start].letters, parts[end].letters)
    let isFraction = { (position: Int) in
      isSeparator(before: position, ".")
        && (position == start || !isSeparator(before: position - 1, "."))
    }
    let hasTrunkZero = first.count > 1 && "0" ~= letters[first.lowerBound] && !isFraction(start)
    let hasLongEnding = last.count > max(first.count, 3) && !isFraction(end)
    return hasPlus(before: start) || hasTrunkZero || hasLongEnding
  }

  private func hasPlus(before position: Int) -> Bool {
    separator(before: position).suffix(2).contains { "+" ~= $0 }
  }

  func digitCount(of run: Range<Int>) -> Int {
    parts[run].reduce(0) { $0 + $1.letters.count }
  }
}

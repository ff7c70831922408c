/// The digits of what may be a telephone number, and the other ways in which it is dialled.
///
/// The country of a national number is unknown, so it is taken to be any country's.
struct PhoneNumber {
  /// How many digits a number has, with its country code and the `00` before that.
  static let lengths: ClosedRange<Int> = 7...17
  /// The fewest digits by which a number is looked for.
  static let shortestEnding: Int = 4

  private static let zero: UInt8 = UInt8(ascii: "0")
  /// No country code begins with another. These have two digits, 1 and 7 have one, and all others
  /// have three.
  private static let twoDigitCodes: [ClosedRange<Int>] = [
    20...20, 27...27, 30...34, 36...36, 39...41, 43...49, 51...58, 60...66, 81...82, 84...84,
    86...86, 90...95, 98...98,
  ]

  let digits: Key
  /// Where the country code starts, if a `+` or `00` says that there is one.
  private let startOfCode: Int?

  init(digits: Key, hasPlus: Bool) {
    self.digits = digits
    let hasExitCode = digits.starts(with: "00".utf8) && digits.dropFirst(2).first != Self.zero
    startOfCode = hasExitCode ? 2 : hasPlus ? 0 : nil
  }

  /// Where the digits start that come after the country code and the trunk zero, if there is a code.
  var startOfNationalNumber: Int? { startOfCode.flatMap { split(codeAt: $0)?.national.startIndex } }

  /// The whole numbers that ring the same telephone.
  var otherDiallings: [Key] {
    // Eleven or twelve digits are too many for most national numbers.
    let hasBareCode = (11...12).contains(digits.count) && digits.first != Self.zero
    guard let start = startOfCode ?? (hasBareCode ? 0 : nil),
      var (code, national) = split(codeAt: start)
    else { return [] }
    // Russia's and Kazakhstan's trunk digit is 8.
    if startOfCode == nil, digits.count == 11, digits.starts(with: "8".utf8) {
      (code, national) = (Key("7".utf8), digits.dropFirst())
    }
    guard national.count >= Self.shortestEnding else { return [] }
    let trunk = code == Key("7".utf8) ? Key("8".utf8) : [Self.zero]
    let beginnings: [Key] = [[], trunk, code, code + trunk, [Self.zero, Self.zero] + code]
    return beginnings.map { $0 + national }.filter { $0 != digits }
  }

  /// What a longer way to write the number would end in.
  var endings: [Key] {
    let hasTrunkZero = startOfCode == nil && digits.first == Self.zero
    // In a few digits, a zero is more likely the start of an ending than of the number.
    return hasTrunkZero && digits.count > Self.lengths.lowerBound
      ? [digits, Key(digits.dropFirst())] : [digits]
  }

  private func split(codeAt start: Int) -> (code: Key, national: Slice<Key>)? {
    guard digits.count > start + 3 else { return nil }
    let pair = digits[start..<start + 2].reduce(0) { $0 * 10 + Int($1 & 0xF) }
    let isOneDigit = pair / 10 == 1 || pair / 10 == 7
    let end = start + (isOneDigit ? 1 : Self.twoDigitCodes.contains { $0.contains(pair) } ? 2 : 3)
    return (Key(digits[start..<end]), digits[(digits[end] == Self.zero ? end + 1 : end)...])
  }
}

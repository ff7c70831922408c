/// A word of the letters a to z while it is being stemmed, with the terms that Porter2 uses of it.
struct EnglishWord {
  private static let y: UInt8 = UInt8(ascii: "y")
  /// Stands for a y that is a consonant: one that begins the word or follows a vowel.
  private static let consonantY: UInt8 = UInt8(ascii: "Y")
  /// R1 begins after these, which keeps apart such words as general and generous.
  private static let prefixes: [Key] =
    ["arsen", "commun", "emerg", "gener", "inter", "later", "organ", "past", "univers"]
    .map { Key($0.utf8) }

  private(set) var letters: Key = []
  /// Where the region R1 begins: after the first consonant that follows a vowel.
  private(set) var r1: Int = 0
  /// Where the region R2 begins: after the first consonant that follows a vowel in R1.
  private(set) var r2: Int = 0

  var count: Int { letters.count }

  /// Takes the key's storage, so that it is rewritten in place.
  init(taking key: inout Key) {
    swap(&letters, &key)
    for index in letters.indices where letters[index] == Self.y {
      if index == 0 || isVowel(at: index - 1) { letters[index] = Self.consonantY }
    }
    r1 = Self.prefixes.first { letters.starts(with: $0) }?.count ?? region(after: 0)
    r2 = region(after: r1)
  }

  mutating func give(to key: inout Key) {
    for index in letters.indices where letters[index] == Self.consonantY { letters[index] = Self.y }
    swap(&letters, &key)
  }

  @inline(__always)
  func ends(with suffix: StaticString) -> Bool { letters.ends(with: Key(suffix)) }

  /// Where a suffix begins, if the word has it.
  @inline(__always)
  func start(of suffix: StaticString) -> Int? {
    ends(with: suffix) ? count - suffix.utf8CodeUnitCount : nil
  }

  func has(oneOf choices: String, at index: Int) -> Bool { choices.utf8.contains(letters[index]) }

  func hasRoot(among roots: [Key], endingAt end: Int) -> Bool {
    roots.contains { $0.count == end && letters.starts(with: $0) }
  }

  func hasVowel(before end: Int) -> Bool { (0..<max(0, end)).contains(where: isVowel) }

  func endsWithDouble(among choices: String) -> Bool {
    count >= 2 && letters[count - 1] == letters[count - 2] && has(oneOf: choices, at: count - 1)
  }

  /// Whether the letters before `end` end as "at" or "trap" do, and not as "bead" or "tow" do.
  func hasShortSyllable(before end: Int) -> Bool {
    if letters[..<end].suffix(4).elementsEqual("past".utf8) { return true }
    guard end >= 2, isVowel(at: end - 2), !isVowel(at: end - 1) else { return false }
    return end == 2 || (!isVowel(at: end - 3) && !has(oneOf: "wxY", at: end - 1))
  }

  mutating func replaceLast(_ count: Int, with suffix: StaticString = "") {
    letters.replaceLast(count, with: Key(suffix))
  }

  mutating func apply(_ rewrite: Rewrite) { rewrite.apply(to: &letters) }

  private func isVowel(at index: Int) -> Bool {
    switch Unicode.Scalar(letters[index]) {
    case "a", "e", "i", "o", "u", "y": true
    default: false
    }
  }

  private func region(after start: Int) -> Int {
    let vowel = letters.indices.dropFirst(start).dropLast().first {
      isVowel(at: $0) && !isVowel(at: $0 + 1)
    }
    return vowel.map { $0 + 2 } ?? count
  }
}

extension Key {
  @inline(__always)
  fileprivate init(_ literal: StaticString) { self = literal.withUTF8Buffer { Key($0) } }
}

import Foundation

/// Lines that wait to be indexed, and the order in which to take them.
///
/// Indexing a long input takes seconds, but looking through it for a few words takes milliseconds.
/// So the lines that contain what has been typed go first. That only changes how soon a line is
/// found: the index alone decides what matches.
struct Backlog {
  /// Every line that has arrived, as it arrived.
  private(set) var lines: [[UInt8]] = []
  private(set) var takenCount: Int = 0

  private var isTaken: [Bool] = []
  /// All lines before this one have been taken.
  private var firstWaiting: Int = 0
  /// The typed words, as C strings in lower case.
  private var words: [[CChar]] = []
  /// The waiting lines that have all the words, the best last.
  private var preferred: [Int] = []
  /// All lines before this one have been looked through for the words.
  private var firstUnscanned: Int = 0

  mutating func append(_ new: [[UInt8]]) {
    lines += new
    isTaken += repeatElement(false, count: new.count)
  }

  mutating func prefer(_ text: String) {
    let wanted = text.split(separator: " ").filter { !$0.hasPrefix("-") }
      .flatMap { $0.split { !$0.isLetter && !$0.isNumber } }
    words = wanted.map { $0.utf8.map(Self.lowercased) + [0] }
    (preferred, firstUnscanned) = ([], firstWaiting)
  }

  /// The positions of up to `count` lines to index next: preferred ones, for as long as there are.
  mutating func take(_ count: Int) -> [Int] {
    var taken = takePreferred(count)
    guard taken.isEmpty else { return taken }
    while taken.count < count, firstWaiting < lines.count {
      if !isTaken[firstWaiting] { taken.append(firstWaiting) }
      firstWaiting += 1
    }
    return marking(taken)
  }

  /// The positions of up to `count` lines that have the typed words. The shortest come first, since
  /// they are likely to be the best matches.
  mutating func takePreferred(_ count: Int) -> [Int] {
    scan()
    defer { preferred = preferred.dropLast(count) }
    return marking(preferred.suffix(count).reversed())
  }

  private mutating func marking(_ taken: [Int]) -> [Int] {
    for position in taken { isTaken[position] = true }
    takenCount += taken.count
    return taken
  }

  private mutating func scan() {
    defer { firstUnscanned = lines.count }
    guard !words.isEmpty else { return }
    var text: [CChar] = []
    let found = (firstUnscanned..<lines.count).filter { position in
      guard !isTaken[position] else { return false }
      text.removeAll(keepingCapacity: true)
      text.append(contentsOf: lines[position].lazy.map(Self.lowercased))
      text.append(0)
      return words.allSatisfy { strstr(text, $0) != nil }
    }
    guard !found.isEmpty else { return }
    preferred = (preferred + found).sorted { [lines] in
      (lines[$1].count, $1) < (lines[$0].count, $0)
    }
  }

  private static func lowercased(_ byte: UInt8) -> CChar {
    CChar(
      truncatingIfNeeded: (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte)
        ? byte | 0x20 : byte)
  }
}

/// Avoids storing a text twice, once as a field and once in the record's JSON.
///
/// The fields' texts are numbered in order. In the stored JSON, a string that equals one of them is
/// replaced by its number between two 0x01 bytes, which never occur in JSON.
struct SharedTexts {
  private typealias Bytes = UnsafeBufferPointer<UInt8>

  private static let marker: UInt8 = 1
  /// Replacing a shorter text would save next to nothing.
  private static let shortestText: Int = 4

  /// The texts as JSON spells them, one after another.
  private var spellings: [UInt8] = []
  /// The range of each text in ``spellings``, by its number.
  private var ranges: [Range<Int>] = []

  /// Takes the texts of the schema's next field.
  mutating func add(_ value: FieldValue) {
    if case .text(let text) = value, text.utf8.count >= Self.shortestText {
      if ranges.isEmpty {
        spellings.reserveCapacity(480)
        ranges.reserveCapacity(4)
      }
      let start = spellings.count
      spellings.append(jsonString: text)
      ranges.append(start..<spellings.count)
    }
    if case .list(let values) = value { for value in values { add(value) } }
  }

  func removed(from json: [UInt8]) -> [UInt8] {
    let sorted = sortedNumbers()
    var result: [UInt8] = []
    result.reserveCapacity(json.count)
    json.withUnsafeBufferPointer { json in
      var (copied, searched) = (0, 0)
      while let string = Self.string(in: json, from: searched) {
        searched = string.upperBound
        guard let number = number(of: Bytes(rebasing: json[string]), among: sorted) else {
          continue
        }
        result.append(contentsOf: Bytes(rebasing: json[copied..<string.lowerBound]))
        result.append(Self.marker)
        result.append(contentsOf: String(number).utf8)
        result.append(Self.marker)
        copied = searched
      }
      result.append(contentsOf: Bytes(rebasing: json[copied...]))
    }
    return result
  }

  func restored(to stored: String) throws -> [UInt8] {
    let stretches = Array(stored.utf8).split(
      separator: Self.marker, omittingEmptySubsequences: false)
    return try stretches.enumerated().reduce(into: []) { json, stretch in
      guard stretch.offset % 2 == 1 else {
        json += stretch.element
        return
      }
      guard let number = Int(String(decoding: stretch.element, as: UTF8.self)),
        ranges.indices.contains(number), json.count <= SearchLimits.recordBytes
      else { throw SearchError.malformedData }
      json += spellings[ranges[number]]
    }
  }

  /// The texts' numbers, sorted by text for a binary search. The sort is stable, so among equal
  /// texts the lowest number is first.
  private func sortedNumbers() -> [Int] {
    spellings.withUnsafeBufferPointer { spellings in
      ranges.indices.sorted { order(of: $0, to: Bytes(rebasing: spellings[ranges[$1]])) < 0 }
    }
  }

  /// The number of the first text that equals `spelling`, if any does.
  private func number(of spelling: Bytes, among sorted: [Int]) -> Int? {
    let place = sorted.partitioningIndex { order(of: $0, to: spelling) >= 0 }
    return place < sorted.count && order(of: sorted[place], to: spelling) == 0 ? sorted[place] : nil
  }

  private func order(of number: Int, to spelling: Bytes) -> Int {
    spellings.withUnsafeBufferPointer {
      Bytes(rebasing: $0[ranges[number]]).shortlexOrder(to: spelling)
    }
  }

  /// The range of the next string literal in `json`, including its quotes.
  private static func string(in json: Bytes, from start: Int) -> Range<Int>? {
    guard let opening = json.offset(of: .quote, from: start) else { return nil }
    var searched = opening + 1
    while let closing = json.offset(of: .quote, from: searched) {
      var backslashes = 0
      while json[closing - 1 - backslashes] == .backslash { backslashes += 1 }
      if backslashes.isMultiple(of: 2) { return opening..<closing + 1 }
      searched = closing + 1
    }
    return nil
  }
}

/// Cuts input into lines, and hands each one over as soon as it has arrived.
struct LineReader {
  private let read: () throws -> [UInt8]
  private let longestKept: Int
  private var pending: ArraySlice<UInt8> = []
  private var isAtEnd: Bool = false

  /// A line is cut after `longestKept` bytes, so that endless input takes no more memory than that.
  init(longestKept: Int, read: @escaping () throws -> [UInt8]) {
    self.longestKept = longestKept
    self.read = read
  }

  /// The next line without its ending, or `nil` after the last. Invalid UTF-8 becomes `�`.
  mutating func next() throws -> String? {
    var line: [UInt8] = []
    while !isAtEnd {
      let end = pending.firstIndex(of: UInt8(ascii: "\n"))
      line += pending[..<(end ?? pending.endIndex)].prefix(longestKept - line.count)
      if let end {
        pending = pending[(end + 1)...]
        break
      }
      pending = try read()[...]
      isAtEnd = pending.isEmpty
    }
    if isAtEnd, line.isEmpty { return nil }
    return String(decoding: line.dropLast(line.last == UInt8(ascii: "\r") ? 1 : 0), as: UTF8.self)
  }
}

/// Finds the markup of Markdown a line at a time: fences, rules, and the marks that start a line.
///
/// It follows CommonMark for what people write, with tables, tasks and wiki links. A mark that has
/// no partner is left as text.
struct MarkdownScanner {
  let source: [UInt8]
  private var inline: InlineScanner
  /// The mark of the code block that is open, and how many of it opened the block.
  private var fence: (mark: UInt8, count: Int)?
  /// A comment, a tag or a span of code can reach into later lines. It ends here.
  private var position: Int = 0

  init(_ source: [UInt8]) { (self.source, inline) = (source, InlineScanner(source)) }

  /// All the markup, in order.
  mutating func edits() -> [MarkupEdit] {
    var start = 0
    while start < source.count {
      let end = source.end(from: start) { !$0.isLineEnd }
      let next = min(source.count, end + (source.has("\r\n", at: end) ? 2 : 1))
      if position <= start {
        scan(line: start..<end, next: next)
      } else if position < end {
        position = inline.scan(position..<end, isTableRow: false)
      }
      start = next
    }
    return inline.finish()
  }

  private mutating func scan(line: Range<Int>, next: Int) {
    let end = line.upperBound
    let first = source.end(from: line.lowerBound, limit: end) { $0.isSpace || $0.isAny(of: ">") }
    if isFence(first..<end)
      || (fence == nil && (isRule(first..<end) || takeDefinition(first..<end)))
    {
      inline.endParagraph()
      return inline.remove(line.lowerBound..<next)
    }
    guard fence == nil else { return }
    // A quotation's marks go, and a plain indent stays.
    if source[line.lowerBound..<first].contains(where: { !$0.isSpace }) {
      inline.remove(line.lowerBound..<first)
    }
    let start = endOfMarks(from: first, limit: end)
    if first == end || start > first { inline.endParagraph() }
    inline.remove(first..<start)
    // A heading may be closed by marks like those that open it.
    let isHeading = start > first && source.character(at: first) == "#"
    let tail = isHeading ? source[start..<end].reversed().prefix { $0.isAny(of: "#") }.count : 0
    let last = source.character(at: end - tail - 1) == " " ? max(start, end - tail - 1) : end
    position = inline.scan(start..<last, isTableRow: source.character(at: start) == "|")
    if position <= last { inline.remove(last..<end) }
    if isHeading { inline.endParagraph() }
  }

  /// Whether a line opens or closes a block of code, which it then does.
  private mutating func isFence(_ line: Range<Int>) -> Bool {
    guard let mark = source[line].first, mark.isAny(of: "`~") else { return false }
    let rest = source[line].drop { $0 == mark }
    let count = line.count - rest.count
    if let open = fence {
      guard mark == open.mark, count >= open.count, rest.allSatisfy(\.isSpace) else { return false }
      fence = nil
    } else {
      // One word may name the language. With more, they are more likely to be the text.
      let words = rest.split(whereSeparator: \.isSpace)
      let hasOptions = rest.contains { $0.isAny(of: "={") }
      guard count >= 3, !rest.contains(mark), words.count <= 1 || hasOptions else { return false }
      fence = (mark, count)
    }
    return true
  }

  /// Whether a line is a rule, a heading's underline, or what divides a table's header from its rows.
  private func isRule(_ line: Range<Int>) -> Bool {
    source[line].allSatisfy { $0.isSpace || $0.isAny(of: "-*_=|:") }
      && source[line].count { $0.isAny(of: "-*_=") } >= 3
  }

  /// Whether a line gives a link's address, as in `[label]: https://… "title"`. The label is noted.
  private mutating func takeDefinition(_ line: Range<Int>) -> Bool {
    guard source.has("[", at: line.lowerBound), !source.has("[^", at: line.lowerBound) else {
      return false
    }
    let close = source.end(from: line.lowerBound, limit: line.upperBound) { !$0.isAny(of: "]") }
    guard source.has("]:", at: close) else { return false }
    let words = source[close + 2..<line.upperBound].split(maxSplits: 1, whereSeparator: \.isSpace)
    guard words.first?.dropLast().contains(where: { $0.isAny(of: "/.:#") }) == true,
      words.dropFirst().first?.first(where: { !$0.isSpace })?.isAny(of: "\"'(") != false
    else { return false }
    inline.define(label: line.lowerBound + 1..<close)
    return true
  }

  /// The position after the marks of a heading, a list's item and a task that start a line.
  private func endOfMarks(from start: Int, limit: Int) -> Int {
    var index = start
    while index < limit {
      let end =
        switch source.character(at: index) {
        case "#": source.end(from: index, limit: index + 6) { $0.isAny(of: "#") }
        case "-", "*", "+": index + 1
        case "["
        where index > start && (source.has("[ ]", at: index) || source.has("[x]", at: index)):
          index + 3
        default: index
        }
      guard end > index, end == limit || source[end].isSpace else { break }
      index = source.end(from: end, limit: limit, while: \.isSpace)
    }
    return index
  }
}

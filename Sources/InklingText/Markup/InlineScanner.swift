/// Finds the markup inside Markdown's lines: emphasis, code, links, escapes and HTML.
///
/// A mark that opens something is noted as standing for itself, and is removed once its partner has
/// come. So nothing is read twice, except in look-aheads whose failures are remembered.
struct InlineScanner {
  private static let longestLabel: Int = 200

  private let source: [UInt8]
  private var html: HTMLScanner
  private var edits: [MarkupEdit] = []
  /// For each mark of emphasis, its open runs: their edits, and how many marks are still unpaired.
  private var openRuns: [UInt8: [(edit: Int, count: Int)]] = [:]
  /// The edits of the brackets that are open.
  private var openBrackets: [Int] = []
  /// The links that name a label, which are links only if some line defines it.
  private var references: [(label: [UInt8], edits: [Int])] = []
  private var labels: Set<[UInt8]> = []
  /// For runs of one, two and three backticks, how far it is known that no partner comes.
  private var endsOfUnclosedCode: [Int] = [0, 0, 0]
  /// How far it is known that no link's address is closed.
  private var endOfUnclosedAddress: Int = 0

  init(_ source: [UInt8]) {
    (self.source, html) = (source, HTMLScanner(source, takesAnyTag: false))
  }

  /// Notes markup that comes after all that has been scanned.
  mutating func remove(_ range: Range<Int>) {
    if !range.isEmpty { edits.append(MarkupEdit(range)) }
  }

  mutating func define(label: Range<Int>) { labels.insert(self.label(label)) }

  /// Leaves the marks that are still open as text.
  mutating func endParagraph() { (openRuns, openBrackets) = ([:], []) }

  /// All the markup, in order.
  mutating func finish() -> [MarkupEdit] {
    for reference in references where labels.contains(reference.label) {
      for edit in reference.edits { edits[edit].substitute = .nothing }
    }
    return edits
  }

  /// Scans a line's text, and returns where its last markup ends, which may be in a later line.
  mutating func scan(_ range: Range<Int>, isTableRow: Bool) -> Int {
    var index = range.lowerBound
    while index < range.upperBound {
      switch source.character(at: index) {
      case "\\": index = escape(at: index)
      case "`": index = code(at: index)
      case "*", "_", "~", "=": index = emphasis(at: index)
      case "[": index = openBracket(index..<index + 1)
      case "!" where source.has("![", at: index): index = openBracket(index..<index + 2)
      case "]": index = closeBracket(at: index)
      case "|" where isTableRow:
        index = add(MarkupEdit(index..<source.end(from: index + 1) { $0.isAny(of: " ") }, .space))
      default: index = html.edit(at: index).map { add($0) } ?? index + 1
      }
    }
    return index
  }

  private mutating func add(_ edit: MarkupEdit) -> Int {
    edits.append(edit)
    return edit.range.upperBound
  }

  private mutating func escape(at start: Int) -> Int {
    guard start + 1 < source.count, case let next = source[start + 1],
      next.isLineEnd || ((0x21...0x7E).contains(next) && !next.isAlphanumeric)
    else { return start + 1 }
    return add(MarkupEdit(start..<start + 1)) + (next.isLineEnd ? 0 : 1)
  }

  /// Code ends at the next run of as many backticks in its line, and has no markup of its own.
  private mutating func code(at start: Int) -> Int {
    let content = source.end(from: start) { $0.isAny(of: "`") }
    let count = content - start
    guard count <= endsOfUnclosedCode.count, start >= endsOfUnclosedCode[count - 1] else {
      return content
    }
    var end = content
    while true {
      let run = source.end(from: end) { !$0.isAny(of: "`\r\n") }
      end = source.end(from: run) { $0.isAny(of: "`") }
      if end - run == count {
        remove(start..<content)
        return add(MarkupEdit(run..<end))
      }
      guard end > run else { break }
    }
    endsOfUnclosedCode[count - 1] = end
    return content
  }

  private mutating func emphasis(at start: Int) -> Int {
    let mark = source[start]
    let end = source.end(from: start) { $0 == mark }
    let (before, after) = (
      start > 0 ? source[start - 1] : 0x20, end < source.count ? source[end] : 0x20
    )
    // Only stars work inside a word, as `snake_case` and `a==b` show, and `2*3*4` is a product.
    let isStar = mark.isAny(of: "*")
    guard end - start == 2 || mark.isAny(of: "*_"), !(before.isDigit && after.isDigit) else {
      return end
    }
    var (count, isPaired) = (end - start, false)
    while !before.isSpace, isStar || !isInWord(end), count > 0, let open = openRuns[mark]?.popLast()
    {
      (edits[open.edit].substitute, isPaired) = (.nothing, true)
      if open.count > count { openRuns[mark]?.append((open.edit, open.count - count)) }
      count -= open.count
    }
    if count > 0, !after.isSpace, isStar || !isInWord(start - 1) {
      openRuns[mark, default: []].append((edits.count, count))
    }
    return add(MarkupEdit(start..<end, isPaired ? .nothing : .itself))
  }

  /// Whether a byte belongs to a letter or a digit. Beyond ASCII, all do but the blocks of signs.
  private func isInWord(_ index: Int) -> Bool {
    guard source.indices.contains(index) else { return false }
    let lead = source[...index].lastIndex { !UTF8.isContinuation($0) } ?? index
    let signs: [[UInt8]] = [[0xC2], [0xE2], [0xE3, 0x80], [0xEF, 0xBC], [0xF0, 0x9F]]
    return source[lead] < 0x80
      ? source[lead].isAlphanumeric : !signs.contains { source[lead...].starts(with: $0) }
  }

  private mutating func openBracket(_ range: Range<Int>) -> Int {
    openBrackets.append(edits.count)
    return add(MarkupEdit(range, .itself))
  }

  /// Ends `[text](address)`, `[[page]]`, `[text][label]` or `[label]`, of which only the text stays.
  private mutating func closeBracket(at start: Int) -> Int {
    guard let open = openBrackets.popLast() else { return start + 1 }
    if let end = endOfAddress(at: start + 1) {
      edits[open].substitute = .nothing
      return add(MarkupEdit(start..<end))
    }
    if source.has("]]", at: start), let outer = openBrackets.last,
      edits[outer].range.upperBound == edits[open].range.lowerBound
    {
      (edits[open].substitute, edits[openBrackets.removeLast()].substitute) = (.nothing, .nothing)
      return add(MarkupEdit(start..<start + 2))
    }
    var (name, end) = (edits[open].range.upperBound..<start, start + 1)
    if source.has("][", at: start) {
      let close = source.end(from: start + 2, limit: start + Self.longestLabel) {
        !$0.isAny(of: "[]\r\n")
      }
      if source.has("]", at: close), !source.has("](", at: close) {
        (name, end) = (close > start + 2 ? start + 2..<close : name, close + 1)
      }
    }
    if name.count <= Self.longestLabel { references.append((label(name), [open, edits.count])) }
    return add(MarkupEdit(start..<end, .itself))
  }

  /// The position after `(address "title")`. Words in parentheses are no address.
  private mutating func endOfAddress(at start: Int) -> Int? {
    guard source.has("(", at: start), start >= endOfUnclosedAddress else { return nil }
    var (index, depth) = (start, 0)
    var allowsSpaces = source.has("(<", at: start) || source.has("(http", at: start)
    while index < source.count, !source[index].isLineEnd {
      if source[index].isAny(of: "()") { depth += source[index].isAny(of: "(") ? 1 : -1 }
      if depth == 0 { return index + 1 }
      if source[index].isSpace, !allowsSpaces {
        allowsSpaces = source.has("\"", at: index + 1) || source.has("'", at: index + 1)
        guard allowsSpaces else { break }
      }
      index += 1
    }
    endOfUnclosedAddress = index
    return nil
  }

  private func label(_ range: Range<Int>) -> [UInt8] {
    source[range].map { $0.isLetter ? $0 | 0x20 : $0 }
  }
}

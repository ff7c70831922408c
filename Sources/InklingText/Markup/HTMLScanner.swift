/// Finds the tags, comments, entities and embedded data of HTML. What does not close is left as text.
struct HTMLScanner {
  let source: [UInt8]
  /// Whether an unknown name makes a tag. In Markdown, `List<String>` is more likely to be text.
  private let takesAnyTag: Bool
  /// The endings that do not occur in the rest of the text, so that each is sought only once.
  private var absentEndings: Set<String> = []
  /// Quotes made no sense up to here, so tags that start before it are read without regard to them.
  private var endOfBrokenQuotes: Int = 0

  init(_ source: [UInt8], takesAnyTag: Bool) {
    (self.source, self.takesAnyTag) = (source, takesAnyTag)
  }

  /// All the markup, in order.
  mutating func edits() -> [MarkupEdit] {
    var (edits, index) = ([MarkupEdit](), 0)
    while index < source.count {
      let edit = edit(at: index)
      if let edit { edits.append(edit) }
      index = edit?.range.upperBound ?? index + 1
    }
    return edits
  }

  /// The markup that starts at a position, if any does. Positions must be asked for in order.
  mutating func edit(at start: Int) -> MarkupEdit? {
    switch source.character(at: start) {
    case "<":
      source[start...].dropFirst().first?.isAny(of: "!?") == true
        ? remark(at: start) : tag(at: start)
    case "&": Entities.edit(at: start, in: source)
    case "d": embeddedData(at: start)
    case "]" where takesAnyTag && source.has("]]>", at: start): MarkupEdit(start..<start + 3)
    default: nil
    }
  }

  /// A comment or a declaration. The content of a CDATA section is text.
  private mutating func remark(at start: Int) -> MarkupEdit? {
    if source.has("<!--", at: start) {
      return MarkupEdit(start..<(end(after: "-->", from: start + 2) ?? start + 4))
    }
    guard takesAnyTag else { return nil }
    if source.has("<![cdata[", at: start) { return MarkupEdit(start..<start + 9) }
    return endOfTag(from: start + 1).map { MarkupEdit(start..<$0) }
  }

  private mutating func tag(at start: Int) -> MarkupEdit? {
    let isClosing = source.character(at: start + 1) == "/"
    let nameStart = start + (isClosing ? 2 : 1)
    let nameEnd = source.end(from: nameStart) { $0.isAlphanumeric || $0.isAny(of: "-:") }
    // Addresses such as <ann@example.com> and <https://example.com> are text.
    guard nameStart < nameEnd, nameEnd < source.count, source[nameStart].isLetter,
      source[nameEnd - 1].isAlphanumeric, source[nameEnd].isSpace || source[nameEnd].isAny(of: "/>")
    else { return nil }
    let name = source.text(nameStart..<nameEnd).lowercased()
    let known = Elements.substitutes[name]
    guard known != nil || takesAnyTag, var end = endOfTag(from: nameEnd) else { return nil }
    // So is a comparison, such as `a <b and c> d`.
    if known == nil || name.utf8.count == 1, case let rest = source[nameEnd..<end],
      rest.contains(where: \.isLetter), !rest.contains(UInt8(ascii: "="))
    {
      return nil
    }
    if !isClosing, Elements.hidden.contains(name), source.character(at: end - 2) != "/",
      let closing = self.end(after: "</" + name, from: end)
    {
      end = endOfTag(from: closing) ?? closing
    }
    return MarkupEdit(start..<end, known ?? .space)
  }

  /// The position after the `>` that ends a tag, unless a `<` or the end of the text comes first.
  private mutating func endOfTag(from start: Int) -> Int? {
    var index = start
    while start >= endOfBrokenQuotes {
      index = source.end(from: index) { !$0.isAny(of: "<>=") }
      if source.character(at: index) == ">" { return index + 1 }
      guard source.character(at: index) == "=" else { break }
      index = source.end(from: index + 1, while: \.isSpace)
      guard index < source.count, case let quote = source[index], quote.isAny(of: "\"'") else {
        continue
      }
      index = source.end(from: index + 1) { $0 != quote } + 1
      // If anything else follows, this quote opens a later value, and the first was never closed.
      guard index < source.count,
        source[index].isSpace || source.has(">", at: index) || source.has("/>", at: index)
      else { break }
    }
    endOfBrokenQuotes = max(endOfBrokenQuotes, index)
    index = source.end(from: start) { !$0.isAny(of: "<>") }
    return source.character(at: index) == ">" ? index + 1 : nil
  }

  /// A URL such as `data:image/png;base64,iVBOR…` that stands in the text.
  private func embeddedData(at start: Int) -> MarkupEdit? {
    guard source.has("data:", at: start) else { return nil }
    let comma = source.end(from: start, limit: start + 128) { !$0.isSpace && !$0.isAny(of: ",") }
    guard comma - 7 > start, source.has(";base64,", at: comma - 7) else { return nil }
    let end = source.end(from: comma + 1) { $0.isAlphanumeric || $0.isAny(of: "+/=%") }
    return MarkupEdit(start..<end, .space)
  }

  /// The position after the next occurrence of an ending, which does not start with a letter.
  private mutating func end(after ending: String, from start: Int) -> Int? {
    guard !absentEndings.contains(ending) else { return nil }
    let first = ending.utf8.first
    for index in start..<source.count where source[index] == first && source.has(ending, at: index)
    {
      return index + ending.utf8.count
    }
    absentEndings.insert(ending)
    return nil
  }
}

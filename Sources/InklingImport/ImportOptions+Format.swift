import Foundation

extension ImportOptions {
  private static let tableExtensions: [String] = ["csv", "tsv", "tab", "psv"]
  /// Names that are taken for a header even when they stand alone above a list.
  private static let headers: [String] = ["id", "title", "name"]

  /// The format that was stated, or else the one that the start of the text shows.
  func format(ofTextAt cursor: inout TextCursor) throws -> Format {
    if let format { return format }
    let start = try cursor.lookAhead(4_096).drop(while: \.isWhitespace)
    if start.starts(with: "```".utf8) { throw ImportError(.codeFence, at: cursor.location) }
    if start.first == "{" || start.starts(with: "//".utf8) { return .json }
    let firstLine = start.prefix { !$0.isLineEnd }
    if start.first == "[" {
      // A header such as `[id],[name]` starts that way too, and so does `[12:00] Started` in a log.
      let next = start.dropFirst().first { !$0.isWhitespace }
      let isLog = next?.isDigit == true && firstLine.contains("] ".utf8)
      if next?.isLetter != true, !isLog { return .json }
    }
    return try isTable(at: &cursor, firstLine: firstLine) ? .table : .lines
  }

  /// Whether the options, the source's name or the cells themselves show that there is a header.
  func confirmsHeader(_ cells: [String], of source: String) -> Bool {
    let suffix = URL(fileURLWithPath: source).pathExtension.lowercased()
    let known = (Self.headers + namedFields).map(FieldName.key)
    return delimiter != nil || headerLine != nil || columns != nil
      || Self.tableExtensions.contains(suffix)
      || cells.map(FieldName.key).contains(where: known.contains)
  }

  /// Whether the text is a table and not a plain list. A list looks like a table with one column,
  /// so it takes evidence: a known header, a table's file extension, or a delimiter in most rows.
  private func isTable(at cursor: inout TextCursor, firstLine: ArraySlice<UInt8>) throws -> Bool {
    let cells = firstLine.split { Delimiter.candidates.contains($0) || $0 == .quote || $0 == "=" }
      .map { String(decoding: $0, as: UTF8.self) }
    if cells.first.map(FieldName.key) == "sep" || confirmsHeader(cells, of: cursor.location.source)
    {
      return true
    }
    // Markdown and HTML go to the table reader. It reads them if they are only remarks above a
    // table, and rejects them otherwise.
    if firstLine.starts(with: "# ".utf8) || firstLine.first == "<" { return true }
    return try Delimiter.splitsMostRows(at: &cursor)
  }
}

/// Works out what separates a table's cells.
enum Delimiter {
  static let candidates: [UInt8] = Array("\t,;|".utf8)
  private static let rowsTried: Int = 50

  /// How well a delimiter explains the first rows.
  private struct Fit {
    let delimiter: UInt8
    /// The number of rows that it splits, how many of those have the commonest width, and that
    /// width.
    let score: (split: Int, regular: Int, width: Int)
    let rowCount: Int
  }

  /// Reads a first line such as `sep=;`, with which a file tells a spreadsheet its delimiter.
  static func declared(at cursor: inout TextCursor) throws -> UInt8? {
    var line = try cursor.lookAhead(16).prefix(16).prefix { !$0.isLineEnd }
    _ = line.skip("\"")
    guard line.prefix(4).map({ $0 | 0x20 }).elementsEqual("sep=".utf8),
      let delimiter = line.dropFirst(4).first, delimiter < 0x80, !delimiter.isLetter
    else { return nil }
    try cursor.skip { !$0.isLineEnd }
    cursor.advance()
    return delimiter
  }

  /// The delimiter that splits the first rows most evenly, or nil if the table has one column.
  static func guessed(at cursor: inout TextCursor) throws -> UInt8? {
    let text = Array(try cursor.lookAhead(ByteStream.chunkSize))
    let fits = candidates.compactMap { fit(of: $0, to: text) }
    guard let best = fits.max(by: { $0.score < $1.score }) else { return nil }
    // Nobody types a tab into a cell, so it wins a tie.
    if best.delimiter != .tab,
      let rival = fits.first(where: { $0.delimiter != best.delimiter && $0.score == best.score })
    {
      let problem = ImportError.Problem.ambiguousDelimiter(
        String(Unicode.Scalar(best.delimiter)), String(Unicode.Scalar(rival.delimiter)))
      throw ImportError(problem, at: cursor.location)
    }
    return best.delimiter
  }

  /// Whether some delimiter splits at least half of the first rows. A delimiter that is always
  /// followed by a space may just be punctuation, so it must give every row the same width.
  static func splitsMostRows(at cursor: inout TextCursor) throws -> Bool {
    let text = Array(try cursor.lookAhead(ByteStream.chunkSize))
    return candidates.compactMap { fit(of: $0, to: text) }
      .contains { fit in
        let isPunctuation =
          fit.delimiter != .tab
          && zip(text, text.dropFirst()).allSatisfy { $0 != fit.delimiter || $1 == .space }
        return isPunctuation
          ? fit.score.regular == fit.rowCount : fit.score.split * 2 >= fit.rowCount
      }
  }

  private static func fit(of delimiter: UInt8, to text: [UInt8]) -> Fit? {
    let decoder = TextDecoder(ByteStream(text, name: ""), encoding: .utf8)
    var scanner = RowScanner(TextCursor(decoder), delimiter: delimiter)
    var widths: [Int] = []
    // A wrong delimiter, or the end of the excerpt, can make a row unreadable. The earlier ones count.
    while widths.count < rowsTried, let row = try? scanner.next() { widths.append(row.width) }
    let split = widths.filter { $0 > 1 }
    guard let width = split.mostFrequent, widths.first != 1 || split.count * 2 > widths.count
    else { return nil }
    return Fit(
      delimiter: delimiter, score: (split.count, split.count { $0 == width }, width),
      rowCount: widths.count)
  }
}

extension [Int] {
  /// The value that occurs most often, and the largest of those that tie.
  var mostFrequent: Int? {
    Dictionary(map { ($0, 1) }, uniquingKeysWith: +).max { ($0.1, $0.0) < ($1.1, $1.0) }?.key
  }
}

import Inkling

/// A cursor that moves forward through decoded text. It counts lines, whether they end in LF, CR or
/// CRLF, and enforces the limit on a record's size, so that no parser has to.
struct TextCursor {
  private var decoder: TextDecoder
  private(set) var line: Int = 1

  private var buffer: [UInt8] = []
  private var index: Int = 0
  /// How many bytes came before `buffer`.
  private var bufferOffset: Int = 0
  private var recordStart: (offset: Int, line: Int)?
  /// The offset after the last carriage return. A line feed there ends the same line.
  private var returnEnd: Int = -1
  /// The position to come back to, and the text since then that has left `buffer`.
  private var marked: (offset: Int, line: Int, text: [UInt8])?

  init(_ decoder: TextDecoder) {
    self.decoder = decoder
  }

  var location: Location { Location(source: decoder.stream.name, line: line) }

  /// How much of the source has been taken in.
  var bytesRead: Int { decoder.stream.bytesRead }

  /// How many bytes of text lie behind the cursor.
  var offset: Int { bufferOffset + index }

  /// The byte at the cursor, or nil at the end.
  @inline(__always)
  mutating func peek() throws -> UInt8? {
    try index < buffer.count || refill() ? buffer[index] : nil
  }

  /// Steps over the byte that ``peek()`` returned.
  @inline(__always)
  mutating func advance() {
    guard index < buffer.count else { return }
    if buffer[index].isLineEnd { countLineEnd() }
    index += 1
  }

  /// Steps over `character` if it is next.
  @inline(__always)
  mutating func skip(_ character: Unicode.Scalar) throws -> Bool {
    guard try peek() == character else { return false }
    advance()
    return true
  }

  @inline(__always)
  mutating func skip(while isSkipped: (UInt8) -> Bool) throws {
    while let byte = try peek(), isSkipped(byte) { advance() }
  }

  /// Appends bytes to `output` while they pass the test, but never beyond the end of the line.
  @inline(__always)
  mutating func read(into output: inout [UInt8], while isWanted: (UInt8) -> Bool) throws {
    repeat {
      let end = buffer[index...].firstIndex { $0.isLineEnd || !isWanted($0) } ?? buffer.count
      output.append(contentsOf: buffer[index..<end])
      index = end
    } while try index == buffer.count && refill()
  }

  /// The text ahead of the cursor, without moving it. It has at least `count` bytes, unless the
  /// text ends sooner.
  mutating func lookAhead(_ count: Int) throws -> ArraySlice<UInt8> {
    while buffer.count - index < count {
      let text = try nextText()
      if text.isEmpty { break }
      buffer += text
    }
    return buffer[index...]
  }

  /// Keeps the text from here on, until ``rewind()`` or ``forgetMark()``.
  mutating func mark() { marked = (offset, line, []) }

  mutating func forgetMark() { marked = nil }

  /// Goes back to the mark.
  mutating func rewind() {
    guard let marked = marked.take() else { return }
    bufferOffset -= marked.text.count
    (buffer, index, line) = (marked.text + buffer, marked.offset - bufferOffset, marked.line)
    returnEnd = -1
  }

  /// Starts measuring a record, and returns where it starts.
  mutating func beginRecord() -> Location {
    recordStart = (offset, line)
    return location
  }

  mutating func endRecord() throws {
    try checkRecordSize()
    recordStart = nil
  }

  /// Out of line, so that ``advance()`` stays small enough for the parsers to inline.
  @inline(never)
  private mutating func countLineEnd() {
    if buffer[index] == .carriageReturn || offset != returnEnd { line += 1 }
    if buffer[index] == .carriageReturn { returnEnd = offset + 1 }
  }

  private mutating func refill() throws -> Bool {
    try checkRecordSize()
    marked?.text += buffer
    bufferOffset += buffer.count
    (buffer, index) = ([], 0)
    buffer = try nextText()
    return !buffer.isEmpty
  }

  /// Decodes more text. Invalid bytes begin where the buffer ends, so on an error the cursor moves
  /// there to report the right line.
  private mutating func nextText() throws -> [UInt8] {
    do {
      return try decoder.next()
    } catch let error as ImportError {
      guard case .invalidText = error.problem else { throw error }
      while index < buffer.count { advance() }
      throw ImportError(error.problem, at: location)
    }
  }

  private func checkRecordSize() throws {
    guard let recordStart, offset - recordStart.offset > SearchLimits.recordBytes else { return }
    throw ImportError(
      .recordTooLarge, at: Location(source: location.source, line: recordStart.line))
  }
}

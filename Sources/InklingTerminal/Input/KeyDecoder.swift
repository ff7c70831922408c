/// Decodes the bytes from a terminal into keys, wherever the reads happen to split them.
///
/// Unknown escape sequences and invalid UTF-8 are dropped, so neither is ever taken for text.
package struct KeyDecoder: Sendable {
  private enum State {
    case idle
    case scalar(length: Int)
    case escape
    case paste
  }

  private static let escape: UInt8 = 0x1B
  private static let pasteStart: [UInt8] = Array("[200~".utf8)
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)

  private var state: State = .idle
  private var pending: [UInt8] = []

  package init() {}

  /// Whether the input stops inside an escape sequence. If no more follows soon, call `flush()`.
  package var isAwaitingEscapeSequence: Bool {
    if case .escape = state { true } else { false }
  }

  /// The keys that `bytes` complete.
  package mutating func decode(_ bytes: some Sequence<UInt8>) -> [Key] {
    bytes.compactMap { consume($0) }
  }

  /// Gives up on an unfinished escape sequence. A lone Esc byte becomes the Esc key, since only a
  /// pause tells that key from the start of a sequence.
  package mutating func flush() -> [Key] {
    guard isAwaitingEscapeSequence else { return [] }
    return finish().isEmpty ? [.escape] : []
  }

  private mutating func consume(_ byte: UInt8) -> Key? {
    switch state {
    case .idle: begin(with: byte)
    case .scalar(let length): continueScalar(ofLength: length, with: byte)
    case .escape: continueEscape(with: byte)
    case .paste: continuePaste(with: byte)
    }
  }

  private mutating func begin(with byte: UInt8) -> Key? {
    switch byte {
    case Self.escape:
      state = .escape
    case 0xC2...0xF4:
      state = .scalar(length: (~byte).leadingZeroBitCount)
      pending = [byte]
    default:
      return Key(ascii: byte)
    }
    return nil
  }

  private mutating func continueScalar(ofLength length: Int, with byte: UInt8) -> Key? {
    guard UTF8.isContinuation(byte) else { return restart(with: byte) }
    pending.append(byte)
    guard pending.count == length else { return nil }
    var bytes = finish().makeIterator()
    var parser = UTF8()
    guard case .scalarValue(let scalar) = parser.decode(&bytes) else { return nil }
    return scalar.properties.generalCategory == .control ? nil : .character(scalar)
  }

  private mutating func continueEscape(with byte: UInt8) -> Key? {
    if byte == Self.escape, pending.isEmpty { return .escape }
    guard (0x20...0x7F).contains(byte) else { return restart(with: byte) }
    pending.append(byte)
    let isIntroducer = pending == [UInt8(ascii: "[")] || pending == [UInt8(ascii: "O")]
    let isParameter = pending.count > 1 && byte < 0x40
    guard !isIntroducer, !isParameter else { return nil }

    let sequence = finish()
    if sequence == Self.pasteStart { state = .paste }
    return Key(escapeSequence: String(decoding: sequence, as: UTF8.self))
  }

  private mutating func continuePaste(with byte: UInt8) -> Key? {
    pending.append(byte)
    guard pending.suffix(Self.pasteEnd.count).elementsEqual(Self.pasteEnd) else { return nil }
    return .paste(String(decoding: finish().dropLast(Self.pasteEnd.count), as: UTF8.self))
  }

  /// Abandons what was pending, since `byte` cannot be a part of it.
  private mutating func restart(with byte: UInt8) -> Key? {
    _ = finish()
    return begin(with: byte)
  }

  private mutating func finish() -> [UInt8] {
    defer { self = KeyDecoder() }
    return pending
  }
}

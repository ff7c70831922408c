/// Turns text into folded letters in one pass.
struct Folder {
  let tailoring: Tailoring
  var table: FoldingTable
  private var letters: [Letter] = []
  /// The marks since the last base letter. They are put in canonical order before they count, so
  /// every normalisation form of a text folds alike.
  private var marks: [(letter: Letter, order: UInt8)] = []
  /// Whether the last scalar was a zero-width joiner after an emoji.
  private var isJoiningEmoji: Bool = false

  init(unicode: any UnicodeBackend, tailoring: Tailoring) {
    self.tailoring = tailoring
    self.table = FoldingTable(unicode: unicode, tailoring: tailoring)
  }

  /// Replaces the contents of `output`, whose storage is reused, with the letters of `text`.
  mutating func fold(_ text: String, into output: inout [Letter]) {
    swap(&letters, &output)
    defer { swap(&letters, &output) }
    letters.removeAll(keepingCapacity: true)
    letters.reserveCapacity(text.utf8.count)
    isJoiningEmoji = false
    var text = text
    text.withUTF8 { bytes in
      let ascii = FoldingTable.ascii
      // Most texts are all ASCII, or begin so, and those letters are added in one go.
      var offset = tailoring == .turkish ? 0 : bytes.firstIndex { $0 >= 0x80 } ?? bytes.count
      letters += repeatElement(ascii[0], count: offset)
      letters.withUnsafeMutableBufferPointer { letters in
        for index in letters.indices {
          letters[index] = ascii[Int(bytes[index])]
          (letters[index].offset, letters[index].width) = (UInt32(truncatingIfNeeded: index), 1)
        }
      }
      while offset < bytes.count {
        let (byte, start) = (bytes[offset], UInt32(truncatingIfNeeded: offset))
        if byte < 0x80, byte != UInt8(ascii: "I") || tailoring != .turkish {
          if !marks.isEmpty { attachMarks() }
          var letter = ascii[Int(byte)]
          (letter.offset, letter.width) = (start, 1)
          letters.append(letter)
          offset &+= 1
        } else {
          let scalar = bytes.scalar(at: offset)
          for var piece in table.pieces(of: scalar) {
            (piece.letter.offset, piece.letter.width) = (
              start, UInt8(truncatingIfNeeded: UTF8.width(scalar))
            )
            append(piece)
          }
          offset &+= UTF8.width(scalar)
        }
      }
    }
    if !marks.isEmpty { attachMarks() }
  }

  private mutating func append(_ piece: FoldingTable.Piece) {
    var letter = piece.letter
    if case .mark(let order) = piece.attachment, order > 0 { return marks.append((letter, order)) }
    if !marks.isEmpty { attachMarks() }
    switch piece.attachment {
    case .mark:
      attach(letter)
    case .syllable:
      if let last = letters.last, Hangul.isJamo(last.value) { letter.kind = .trailing }
      letters.append(letter)
    case .emoji:
      guard endsInEmoji else { return }
      isJoiningEmoji = letter.value == 0x200D
      let isTag = letter.value >= 0xE0020
      letters.append(letter.trailing(letter.value, in: isTag ? .all : []))
    case .none:
      if letter.kind == .emoji, continuesEmoji(letter) { letter.kind = .trailing }
      isJoiningEmoji = false
      letters.append(letter)
    }
  }

  // MARK: Emoji

  /// The last letter that is not a continuation, if it is near enough to matter.
  private var base: Letter? { letters.suffix(32).last { $0.kind != .trailing } }

  private var endsInEmoji: Bool { base?.kind == .emoji }

  private func continuesEmoji(_ letter: Letter) -> Bool {
    guard let last = letters.last, endsInEmoji else { return false }
    let completesFlag =
      last.kind == .emoji && Scripts.isRegionalIndicator(last.value)
      && Scripts.isRegionalIndicator(letter.value)
    return isJoiningEmoji || completesFlag
  }

  // MARK: Marks

  private mutating func attachMarks() {
    if marks.count > 1 { marks.sort { $0.order < $1.order } }
    for mark in marks { attach(mark.letter) }
    marks.removeAll(keepingCapacity: true)
  }

  private mutating func attach(_ mark: Letter) {
    guard mark.kind == .trailing else { return letters.append(mark) }
    guard let last = letters.last, last.kind != .space, !last.isPunctuation else {
      // With nothing to sit on, an accent means nothing and a vowel sign begins a word.
      guard mark.forms == .all else { return }
      var letter = mark
      letter.kind = .alphabetic
      return letters.append(letter)
    }
    guard let base = Unicode.Scalar(last.value), let accent = Unicode.Scalar(mark.value) else {
      return
    }
    if let composed = tailoring.letter(composing: base, with: accent) {
      letters[letters.count - 1].value = composed.value
    } else if last.forms == .alternate, accent == "\u{307}" {
      // The dot settles which letter a Turkish capital I is.
      letters.removeLast()
      letters[letters.count - 1].forms = .all
    } else {
      if tailoring.spellsWithE(base, with: accent) {
        letters.append(mark.trailing(0x65, in: .primary))
      }
      letters.append(mark)
    }
  }
}

/// Spells a word or a syllable of another script in the letters a to z, in the two ways that people
/// are most likely to type it. Answers are remembered, since a transliterator is slow.
struct Romanizer {
  /// How a language departs from the default, which reads Cyrillic as Russian and Han as Mandarin.
  enum Convention: String {
    case russian = "Russian"
    case ukrainian = "Ukrainian"
    case belarusian = "Belarusian"
    case bulgarian = "Bulgarian"
    case macedonian = "Macedonian"
    case kazakh = "Kazakh"
    /// Kanji are left out: their readings depend on the word, and are never Mandarin.
    case japanese = "Japanese"

    init(language: String) {
      self =
        switch language {
        case "uk": .ukrainian
        case "be": .belarusian
        case "bg": .bulgarian
        case "mk": .macedonian
        case "kk": .kazakh
        case "ja": .japanese
        default: .russian
        }
    }
  }

  private static let mostRemembered: Int = 20_000
  private static let newline: UInt8 = UInt8(ascii: "\n")

  private let readsHan: Bool
  /// As on maps and in passports: Chekhov, Athina.
  private let customary: (String) -> String
  /// Letter for letter: Čehov, Athēna.
  private let literal: (String) -> String
  private let pinyin: (String) -> String
  private var known: [Key: [Key]] = [:]

  init(_ rules: TextRules) {
    let convention = Convention(language: rules.language)
    let cyrillic = (convention == .japanese ? .russian : convention).rawValue
    readsHan = convention != .japanese
    customary = rules.unicode.transform(
      "NFKC; Any-Lower; \(cyrillic)-Latin/BGN; Greek-Latin/UNGEGN; Any-Latin; Latin-ASCII")
    literal = rules.unicode.transform("NFKC; Any-Lower; Any-Latin; Latin-ASCII")
    pinyin = rules.unicode.transform("NFKC; Any-Latin; NFD")
  }

  /// The two spellings of some UTF-8, which are often the same. They are empty if it has none.
  mutating func spellings(of text: Key) -> [Key] {
    if let spellings = known[text] { return spellings }
    if known.count >= Self.mostRemembered { known.removeAll(keepingCapacity: true) }
    let spellings = spell(String(decoding: text, as: UTF8.self))
    known[text] = spellings
    return spellings
  }

  /// Whether a text is new, and takes two transforms to spell.
  func isWorthLearning(_ text: Key) -> Bool {
    known[text] == nil && text.letters.first.map(Self.isGreekOrCyrillic) == true
  }

  /// Spells many texts that are worth learning, with one call of each transform. Apple's systems keep
  /// only the last transliterator open, so taking turns for each word is ten times as slow.
  mutating func learn(_ texts: [Key]) {
    guard !texts.isEmpty else { return }
    let lines = String(decoding: Key(texts.joined(separator: [Self.newline])), as: UTF8.self)
    let styles = [customary, literal].map {
      $0(lines).utf8.split(separator: Self.newline, omittingEmptySubsequences: false)
    }
    guard styles.allSatisfy({ $0.count == texts.count }) else { return }
    if known.count + texts.count > Self.mostRemembered { known.removeAll(keepingCapacity: true) }
    for (index, text) in texts.enumerated() {
      known[text] = styles.map { Self.letters(of: Substring($0[index])) }
    }
  }

  private func spell(_ text: String) -> [Key] {
    guard let first = text.unicodeScalars.first else { return [[], []] }
    if first.properties.isIdeographic {
      guard readsHan else { return [[], []] }
      let marked = pinyin(text)
      // A pinyin keyboard has ü on the key v.
      let typed = String(marked.map { "üǖǘǚǜ".contains($0) ? "v" : $0 })
      return [marked, Syllables.secondReadings[first] ?? typed].map(Self.letters)
    }
    // ICU spells a small kana that it cannot join to its neighbour with a tilde.
    let usual = Self.letters(of: customary(text).replacing("~tsu", with: ""))
    return switch first.value {
    case _ where Self.isGreekOrCyrillic(first.value): [usual, Self.letters(of: literal(text))]
    case 0x1100...0x11FF, 0xAC00...0xD7A3: Syllables.koreanSpellings(of: usual)
    default: [usual, usual]
    }
  }

  private static func isGreekOrCyrillic(_ letter: UInt32) -> Bool {
    (0x0370...0x052F) ~= letter || (0x1F00...0x1FFF) ~= letter
  }

  private static func letters(of latin: some StringProtocol) -> Key {
    Key(latin.lowercased().utf8.filter { (0x61...0x7A) ~= $0 || (0x30...0x39) ~= $0 })
  }
}

extension TextRules {
  /// Differs between any two languages that spell some other script differently in Latin letters.
  package var latinIdentity: String { Romanizer.Convention(language: language).rawValue }
}

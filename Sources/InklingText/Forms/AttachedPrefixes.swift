/// The articles, conjunctions and prepositions that a language writes as part of the next word.
struct AttachedPrefixes {
  private static let hebrew: AttachedPrefixes = AttachedPrefixes(
    "ה ו ב כ ל מ ש וה וב וכ ול ומ וש מה שה שב של שמ כש ומה וכש כשה")
  private static let arabic: AttachedPrefixes = AttachedPrefixes(
    "ال و ف ب ك ل لل وال فال بال كال وب ول فب فل ولل وبال")

  private let prefixes: [Key]

  private init(_ prefixes: String) { self.prefixes = Key.list(prefixes) }

  init?(_ language: Language) {
    switch language {
    case .hebrew: self = .hebrew
    case .arabic: self = .arabic
    default: return nil
    }
  }

  /// The other words of a vocabulary that differ from one only in such a prefix.
  func forms(of key: Key, in words: any WordList) throws -> [Key] {
    let bare = prefixes.filter { key.starts(with: $0) }.map { key.part(from: $0.count) }
      .filter { $0.letterCount >= 2 }
    // Two letters are often left by chance, and other prefixes would lead further astray.
    let roots = (key.letterCount >= 2 ? [key] : []) + bare.filter { $0.letterCount >= 3 }
    let forms = bare + roots.flatMap { root in prefixes.map { $0 + root } }
    return try forms.uniqued().filter { try $0 != key && words.presence(of: $0) == .word }
  }
}

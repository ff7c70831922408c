/// The endings that inflect an English word: -s, -es, -ed and -ing.
enum EnglishEndings {
  private static let step: StemmingStep = [
    .remove("s ed ing"), .replace("ies ied", with: "y", root: 2),
    .replace("ed ing", with: "e", root: 2), .replace("ying", with: "ie", root: 1),
    .each(of: "hosxz") { .replace("\($0)es", with: "\($0)", root: 2) },
    .each(of: "bdfglmnprst") { .replace("\($0)\($0)ed \($0)\($0)ing", with: "\($0)", root: 2) },
  ]

  /// Each word that might take one of them and be spelled as `key`.
  static func bases(of key: Key) -> [Key] {
    step.candidates(for: key).filter { $0.applies(to: key) }.map { rewrite in
      var base = key
      rewrite.apply(to: &base)
      return base
    }
  }

  /// Whether two words differ only in them.
  static func areAlike(_ one: Key, _ other: Key) -> Bool {
    let others = [other] + bases(of: other)
    return ([one] + bases(of: one)).contains(where: others.contains)
  }
}

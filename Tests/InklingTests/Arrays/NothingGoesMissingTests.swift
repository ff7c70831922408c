import Foundation
import Testing

@testable import Inkling

/// Whatever `localizedCaseInsensitiveContains` finds is among an array's matches.
@MainActor @Suite(.timeLimit(.minutes(10)))
struct NothingGoesMissingTests {
  private static let pieces: [String] = [
    "pizza", "Pie", "PS5", "ninety", "three", "the", "a", "I", "ı", "İstanbul", "Straße", "STRASSE",
    "ẞ", "ﬁn", "fin", "Crème", "cre\u{300}me", "\u{301}", "Å", "\u{212B}", "\u{212A}",
    "ΟΔΟΣ", "οδός", "ᾳ", "ΑΙ", "ǅ", "Ёлка", "йод", "東京", "が", "か\u{3099}", "한글",
    "\u{1112}\u{1161}", "น้ำ", "क़ि",
    "مَرحبا", "👩‍🚀", "👩", "🇫🇷", "❤️", "１２", "3.14", "a@b.c", " ", " ", " ", "-", " -", "\"", "'", ":",
    "#", "*", ", ", "\r\n", "\t", "\0", "\u{200D}", "\u{AD}", " OR ", "(", ")", "name:",
  ]

  @MainActor
  private struct Trial {
    var random: SeededGenerator

    mutating func text() -> String {
      (0..<Int.random(in: 0...5, using: &random))
        .compactMap { _ in pieces.randomElement(using: &random) }.joined()
    }

    mutating func recipe() -> Recipe {
      Recipe(
        id: Int.random(in: 0..<40, using: &random), name: text(), ingredients: [text(), text()])
    }

    /// A stretch of a field, which may begin or end within a character, in any case and normal form.
    mutating func query(for recipes: [Recipe]) -> String {
      let fields = recipes.flatMap { [$0.name] + $0.ingredients }.filter { !$0.isEmpty }
      let scalars = (fields.randomElement(using: &random) ?? "a").unicodeScalars
      let rest = scalars.dropFirst(Int.random(in: 0..<scalars.count, using: &random))
      let part = String(rest.prefix([1, 1, 2, 3, 5, 12].randomElement(using: &random) ?? 1))
      return [
        part, part.uppercased(), part.lowercased(), part.decomposedStringWithCanonicalMapping,
        part.precomposedStringWithCanonicalMapping,
      ].randomElement(using: &random) ?? part
    }

    mutating func change(_ recipes: inout [Recipe]) {
      recipes.remove(at: Int.random(in: recipes.indices, using: &random))
      recipes.insert(recipe(), at: Int.random(in: recipes.indices, using: &random))
      if Bool.random(using: &random) { recipes.shuffle(using: &random) }
    }
  }

  @Test(arguments: FuzzSettings.rounds(or: 6))
  func whileTheIndexIsBuiltAndAfterEachChange(round: Int) async throws {
    var trial = Trial(random: SeededGenerator(seed: UInt64(FuzzSettings.seed * 1_000 + round)))
    var recipes = (0..<60).map { _ in trial.recipe() }
    let configuration = SearchConfiguration { $0.keepsArrayOrder = round % 3 == 2 }
    // The fields of a schema have names, which a text can use as operators.
    let model =
      round.isMultiple(of: 2)
      ? SearchModel([Recipe](), by: \.name, \.ingredients, configuration: configuration)
      : SearchModel([Recipe](), by: Recipe.fields, configuration: configuration)
    let gate = Gate()
    model.holdIndex(at: gate)
    for step in 0..<160 {
      if step == 60 { gate.open() }
      if step.isMultiple(of: 10) {
        trial.change(&recipes)
        model.records = recipes
      }
      let text = trial.query(for: recipes)
      if step < 60 {
        await model.typeWithoutSettling(text)
        #expect(model.phase == .searching || text.allSatisfy(\.isWhitespace))
      } else {
        try await model.type(text)
        #expect(model.total == model.matches.count)
      }
      var missing = recipes.filter { $0.contains(text) }
      for match in model.matches {
        if let index = missing.firstIndex(of: match) { missing.remove(at: index) }
      }
      #expect(missing.isEmpty, "\(text.unicodeScalars.map { $0.escaped(asASCII: true) })")
      #expect(model.matches.allSatisfy(recipes.contains))
    }
  }

  @Test func aTextMayEndInANullCharacter() async throws {
    let model = SearchModel(["é\0", "e\0 é", "tea"])
    try await model.type("é\0")
    #expect(model.matches.contains("é\0") && !model.matches.contains("tea"))
  }

  @Test(arguments: ["en", "tr", "lt", "el", "nl"])
  func everyCaseOfALetterHasOneSkeleton(language: String) {
    let locale = Locale(identifier: language)
    var skeletons = Skeletons()
    func skeleton(_ text: String) -> [UInt32] {
      skeletons.withSkeleton(of: text) { scalars, _ in Array(scalars) }
    }
    for scalar in (0..<0x2_0000 as Range<UInt32>).compactMap(Unicode.Scalar.init)
    where scalar.properties.isCased || scalar.properties.changesWhenNFKCCaseFolded {
      let letter = String(scalar)
      let forms = [
        letter.uppercased(with: locale), letter.lowercased(with: locale),
        letter.folding(options: .caseInsensitive, locale: locale),
        letter.decomposedStringWithCanonicalMapping,
      ]
      for form in forms where skeleton(form) != skeleton(letter) {
        let isFound = form.range(of: letter, options: .caseInsensitive, locale: locale) != nil
        #expect(!isFound, "\(scalar.escaped(asASCII: true)) is found in \(form)")
      }
    }
  }
}

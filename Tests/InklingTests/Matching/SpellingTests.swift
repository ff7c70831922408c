import Foundation
import Inkling
import InklingText
import Testing

struct SpellingTests {
  /// A kind of thing that people write in several ways.
  enum Kind: CaseIterable {
    case phoneNumber, amount, code, measure, address

    /// Some ways to write one thing. No two `serial`s of three digits give the same thing.
    func spellings(_ serial: Int, _ dice: inout Dice) -> [String] {
      switch self {
      case .phoneNumber:
        let (country, area) = (dice.pick(["44", "49", "33", "353", "91"]), dice.roll(20...7999))
        let (first, last) = (dice.roll(100...999), "\(dice.roll(0...9))\(serial)")
        return [
          "+\(country) \(area) \(first) \(last)", "+\(country)\(area)\(first)\(last)",
          "00\(country) \(area) \(first)\(last)", "+\(country) (0)\(area) \(first)-\(last)",
          "0\(area) \(first) \(last)", "(0\(area)) \(first)-\(last)", "0\(area)\(first)\(last)",
          "\(area).\(first).\(last)",
        ]
      case .amount:
        let groups = ["\(dice.roll(1...99))"] + dice.several(0...1) { _ in "000" } + ["\(serial)"]
        return ["", ",", ".", "’", "\u{A0}"].map(groups.joined)
      case .code:
        let letters = dice.pick(["PO", "inv", "Z"])
        return ["", "0", "0000", "-", "-000", " ", " 00"].map { "\(letters)\($0)\(serial)" }
      case .measure:
        let (fraction, unit) = (dice.pick(["", ".5"]), dice.pick(["mm", "g", "inch", "кг"]))
        return ["", " ", "-"].map { "\(serial)\(fraction)\($0)\(unit)" }
      case .address:
        let address = "\(dice.pick(["", "mail."]))site\(serial).org\(dice.pick(["", "/", "/a-b"]))"
        return ["", "www.", "http://", "https://www."].map { $0 + address }
      }
    }
  }

  @Test(arguments: Kind.allCases)
  func everySpellingFindsAllTheOthersAndNothingElse(kind: Kind) async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let things = (0..<6).map { kind.spellings(dice.roll(10...99) * 10 + $0, &dice) }
    let index = try await Backend.platform.index(
      of: things.joined().map { ("", "see \($0), then") })
    for (number, spellings) in things.enumerated() {
      let due = Set(spellings.indices.map { "\(number * spellings.count + $0)" })
      for text in spellings + spellings.map({ $0 + " " }) {
        let hits = try await index.search(SearchQuery(text, limit: .max, allowsTypos: false)).hits
        #expect(Set(hits.map(\.id)) == due, "\(text) in \(spellings)")
        for body in hits.map({ $0.highlight("body") }) {
          #expect(!body.lit.isEmpty && body.lit.allSatisfy { !$0.contains(/see|then/) }, "\(body)")
        }
      }
    }
    #expect(try await index.check() == [])
  }

  @Test(arguments: [
    ("joe's", ["Joe's Diner", "Joe Diner"]), ("0184", ["Room 0184 east wing", "2025550184"]),
    ("10mm", ["10mm steel bolt", "10 mm bolt"]),
    ("salt and pepper", ["Salt & Pepper", "Salt and Pepper Mill"]),
    ("salt & pepper", ["Salt and Pepper", "Salt Pepper 2"]),
    ("lee@example.org", ["Write to lee@example.org", "lee@example.org.uk", "a.lee@example.org"]),
    ("https://example.org", ["At http://www.example.org", "example.org/a", "my.example.org"]),
    ("beijing", ["北京", "Beijing Zoo"]), ("pa", ["Paris Opera House", "Peter Adams"]),
  ])
  func theNearerSpellingRanksFirst(query: String, titles: [String]) async throws {
    let index = try await Backend.platform.index(of: titles.reversed().map { ($0, "") }) {
      $0.matchingLatinSpellings(true).matchingInitials(true)
    }
    #expect(try await index.search(query).hits.map(\.title.text) == titles)
  }

  @Test func aTitleIsFoundWhileAShortUnitIsTyped() async throws {
    let index = try await SearchIndex.titles(["Nail, 5 inch"])
    #expect(try await index.search("5i").hits.map(\.title.description) == ["Nail, [5 i]nch"])
  }

  @Test(arguments: [
    ("joe's", "Joe"), ("salt and", "Salt &"), ("10mm", "10 mm"), ("0184", "+12025550184"),
    ("www.example.org", "example.org"), ("2,750", "2750"), ("PO04471", "PO4471"),
  ])
  func respellingsCanBeSwitchedOff(query: String, text: String) {
    var analyzer = Analyzer(TextRules(locale: "en"))
    let matcher = Matcher(analyzer.analyze(text))
    for isOn in [true, false] {
      let words = ParsedQuery(query, analyzer: &analyzer, allowsRespellings: isOn).words
      let readings = words.map(\.readings)
      #expect(readings.allSatisfy { !matcher.matches(of: $0).isEmpty } == isOn)
    }
  }

  @Test func latinLettersMayHoldATypo() async throws {
    let index = try await Backend.platform.index(of: [("Москва", "")]) {
      $0.matchingLatinSpellings(true)
    }
    #expect(try await index.search("moskwa").hits.map(\.title.description) == ["[Москва]"])
  }

  @Test func aChangeOfOptionOrOfLanguageRebuildsTheIndex() async throws {
    let folder = try TemporaryFolder()
    func found(with field: SearchField<SearchDocument>, in locale: String) async throws -> [String]
    {
      let index = SearchIndex<SearchDocument>(
        at: folder.file(), schema: [field],
        options: SearchIndexOptions(locale: Locale(identifier: locale)))
      if try await index.count() == 0 {
        try await index.upsert(SearchDocument(id: "a", fields: ["title": "東京"]))
      }
      var found: [String] = []
      for query in ["dongjing", "dj"] where try await index.search(query).total > 0 {
        found.append(query)
      }
      #expect(try await index.check() == [])
      await index.close()
      return found
    }
    let title = SearchField<SearchDocument>.text("title")
    #expect(try await found(with: title, in: "zh") == [])
    #expect(try await found(with: title.matchingInitials(true), in: "zh") == ["dj"])
    #expect(try await found(with: title.matchingLatinSpellings(true), in: "zh") == ["dongjing"])
    #expect(try await found(with: title.matchingLatinSpellings(true), in: "ja") == [])
  }
}

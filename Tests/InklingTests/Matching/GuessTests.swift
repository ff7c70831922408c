import Foundation
import Inkling
import Testing

/// What each leniency finds and lights, and what is too far to be listed. The examples are
/// model-labelled.
struct GuessTests {
  @Test(arguments: [
    // A typo with an ending
    ("batteires", "[Battery]"), ("librarys card", "[Library] [card]"), ("matresses", "[Mattress]"),
    // Names, and British and American spellings
    ("steven", "[Stephen] King"), ("catherine", "[Katharine] Graham"), ("philip", "[Filip] Novak"),
    ("colour", "[Color] chart"), ("theater", "[Theatre] tickets"),
    ("organised", "[Organized] notes"),
    // Small words
    ("desk for kids", "[Kids] [desk]"), ("the lord of rings", "[Lord] [rings]"),
    // Numbers and abbreviations
    ("rocky 4", "[Rocky] [IV]"), ("twelve monkeys", "[12] [Monkeys]"),
    ("5th avenue", "[Fifth] [Ave]"),
    ("twenty one pilots", "[21] [Pilots]"), ("elm road", "[Elm] [Rd]"),
    // Another keyboard layout
    ("vjcrdf", "[Москва]"), ("дщтвщт", "[London]"),
  ])
  func aGuessIsFoundAndLit(text: String, title: String) async throws {
    let plain = title.filter { $0 != "[" && $0 != "]" }
    let hits = try await SearchIndex.titles([plain, "Unrelated"]).search(text).hits
    #expect(hits.map(\.title.description) == [title])
  }

  @Test(arguments: [
    ("steven", ["Steven Hall", "Stephen Hall"]), ("stephen", ["Stephen Hall", "Steven Hall"]),
    ("grey", ["Grey wool", "Gray wool"]), ("center", ["Center court", "Centre court"]),
    ("the who", ["The Who"]), ("paint", ["Paint"]),
  ])
  func whatWasTypedLeadsAndKeepsItsNeighboursOut(text: String, titles: [String]) async throws {
    let index = try await SearchIndex.titles([
      "Stephen Hall", "Steven Hall", "Gray wool", "Grey wool", "Centre court", "Center court",
      "The Who", "Whales", "Paint", "Pain", "Print",
    ])
    #expect(try await index.search(text).hits.map(\.title.text) == titles)
  }

  @Test(arguments: [
    ("rhcp", "Rhapsody"), ("sofa", "Soft spray"), ("\"desk for kids\"", "Kids desk"),
    ("3.14", "3 of 14"), ("10.0.0.1", "10.0.0.12 and 1"), ("5", "1.5 litres"),
    ("3.14", "13.145"),
  ])
  func whatIsTooFarIsNotListed(text: String, title: String) async throws {
    #expect(try await SearchIndex.titles([title]).search(text + " ").hits.isEmpty)
  }

  @Test func aRareMisspellingStillFindsTheCommonWord() async throws {
    let index = try await SearchIndex.titles(["Recieve"] + (1...60).map { "Receive \($0)" })
    let hits = try await index.search("recieve", limit: 100).hits
    #expect(hits.count == 61 && hits.first?.title.text == "Recieve")
  }

  @Test(arguments: [
    ("kisbon", ["Lisbon", "Wisbon"]), ("kagos", ["Kagoshima", "Lagos"]), ("bike", ["Bike"]),
  ])
  func aFirstLetterOnTheNextKeyIsTheLikeliest(text: String, titles: [String]) async throws {
    let index = try await SearchIndex.titles([
      "Wisbon", "Lisbon", "Lagos", "Kagoshima", "Bike", "Nike",
    ])
    #expect(try await index.search(text).hits.map(\.title.text) == titles)
  }

  @Test func aSynonymTakesAnEnding() async throws {
    var query = SearchQuery("couches ")
    query.synonyms = Synonyms([["couch", "sofa"]])
    let hits = try await SearchIndex.titles(["Sofa", "Two sofas"]).search(query).hits
    #expect(hits.map(\.title.description) == ["[Sofa]", "Two [sofas]"])
  }

  @Test(arguments: [
    ("tr", "kitap", "Yeni kitapları"), ("tr", "evlerde", "Eski evler"),
    ("pl", "samochodami", "Nowe samochody"), ("pl", "książka", "Stare książki"),
    ("en", "בית", "הכניסה לבית"), ("en", "مدرسة", "ذهب للمدرسة"), ("en", "книга", "Новые книги"),
    ("de", "rechnung", "Ihre Stromrechnung"), ("nl", "verzekering", "Uw reisverzekering"),
    ("sv", "biljett", "Din tågbiljett"), ("de", "invoices", "Your invoice"),
    ("en", "international", "An inter-\nnational call"),
    ("en", "图书馆", "市立圖書館"), ("en", "北京大学", "大学位于北京"), ("ja", "コンピューター", "コンピュータ"),
    ("ko", "ㅅㅇ", "서울"),
  ])
  func aBodyIsReadInItsLanguage(locale: String, text: String, body: String) async throws {
    let index = try await Backend.platform.index(of: [("A", body), ("B", "Other")], locale: locale)
    let hits = try await index.search(text).hits
    #expect(hits.map(\.id) == ["0"] && hits.first?.highlight("body").ranges.isEmpty == false)
  }

  @Test(arguments: [(["fr", "es"], 1), (["en"], 0)])
  func anAppNamesItsLanguages(languages: [String], count: Int) async throws {
    let options = SearchIndexOptions(
      locale: Locale(identifier: "en"), languages: languages.map(Locale.Language.init(identifier:)))
    let index = SearchIndex<SearchDocument>.inMemory(schema: [.text("title")], options: options)
    try await index.upsert(SearchDocument(id: "1", fields: ["title": "Un journal"]))
    var query = SearchQuery("journaux", allowsTypos: false)
    query.leniency = .inflections
    #expect(try await index.search(query).hits.count == count)
  }

  @Test func aMinusBeforeADigitIsASign() async throws {
    let index = try await SearchIndex.titles(["Freezer -18 degrees", "Freezer bags"])
    #expect(try await index.search("freezer -18").hits.map(\.id) == ["0"])
  }

  @Test func aShorterTextKeepsTheWordThatSaysMost() async throws {
    let index = try await Backend.platform.index(of: [
      ("Corner sofa", "Seats five"), ("Lamp", "Draws under 500 watts"),
    ])
    #expect(try await index.search("sofa under 500").correction == "sofa")
    #expect(try await index.search("zebra: sofa -bed").correction == "sofa -bed")
  }
}

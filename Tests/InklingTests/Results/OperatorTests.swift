import Foundation
import Inkling
import Testing

@Suite(.timeLimit(.minutes(10)))
struct OperatorTests {
  private let mail: SearchIndex<Mail>

  init() async throws { mail = try await .mail() }

  private func page(_ text: String, adjust: (inout SearchQuery) -> Void = { _ in }) async throws
    -> SearchPage<Mail>
  {
    var query = SearchQuery(text)
    (query.now, query.timeZone) = (Mail.now, .gmt)
    adjust(&query)
    return try await mail.search(query)
  }

  private func ids(_ text: String, adjust: (inout SearchQuery) -> Void = { _ in }) async throws
    -> [Int]
  {
    try await page(text, adjust: adjust).hits.map(\.id).sorted()
  }

  @Test(arguments: [
    // Text fields
    ("invoice", [1, 2]), ("subject:invoice", [1]), ("Body:invo", [2]), ("subject:invioce", [1]),
    ("subject:\"for march\"", [1]), ("body:\"for march\"", []), ("hire -subject:hire", [1]),
    ("subject:hire body:portland", [4]), ("subject:", [1, 2, 3, 4]), ("body:for invoice", []),
    // Facets by their words
    ("from:anna ", [1, 3]), ("from:AN", [1, 3]), ("from:\"berg anna\"", [1]),
    ("from:ann ", [1, 3]), ("from:ann hire", [1]), ("from:\"ann\"", []),
    ("from:anna.holm@ex", [3]), ("from:=anna", []), ("from:=\"Bo Ek\"", [4]), ("has:pdf", [2, 3]),
    ("-has:pdf", [1, 4]), ("hire from:bo", [4]), ("invo from:jo", [2]), ("from:", [1, 2, 3, 4]),
    ("from:bo from:berg", [1, 4]), ("from:anna has:jpg", [3]), ("isRead:FALSE has:jpg", [3]),
    // Numbers and dates
    ("size:<500", [1, 4]), ("size:900..2,500", [2, 3]), ("size:900", [2]),
    ("size:>", [1, 2, 3, 4]),
    ("size:>100 size:<$1000", [2]), ("size:>1k", []), ("date:today", [1]), ("date:yest", [2]),
    ("date:>7d", [1, 2]), ("date:<1w", [3, 4]), ("date:2w", [1, 2, 3]),
    ("date:2024-03", [1, 2, 3]), ("date:2024-3 ", [1, 2, 3]), ("date:2024-2", []),
    ("date:2024-3-15", [1]), ("date:2024-3-", [1, 2, 3]), ("size:<899,99", [1, 4]),
    ("date:2024-0", [1, 2, 3]), ("date:<2024", [4]), ("date:yesterday..today", [1, 2]),
    // OR
    ("kayak OR canoe", [1, 3]), ("kayak OR canoe OR bike", [1, 3, 4]), ("hire kayak OR canoe", [1]),
    ("\"bike hire\" OR \"canoe trip\"", [3, 4]), ("kayk OR cano", [1, 3]), ("kayak or canoe", []),
    ("subject:kayak OR subject:canoe", [3]), ("from:bo OR has:jpg", [3, 4]), ("portland OR", [4]),
    ("\"portland OR\" hire", [4]),
    ("from:bo OR from:berg from:lind", [1, 2, 4]), ("from:lind from:bo OR from:berg", [1, 2, 4]),
    ("-body:10", [1, 3, 4]), ("-subject:[re]", [1, 3, 4]), ("from:bo -", [4]), ("from:bo \"", [4]),
    ("size:> ", [1, 2, 3, 4]), ("date:7d date:2023", []), ("subject:штмщшсу", [1]),
    // Other colons
    ("re: budget", [2]), ("10:30", [2]), ("https://example.org/trip", [3]),
    ("subject: invoice", []),
  ])
  func aTextFinds(text: String, expected: [Int]) async throws {
    #expect(try await ids(text) == expected)
  }

  @Test func aWordIsLitOnlyInItsField() async throws {
    try await mail.upsert(Mail(id: 5, subject: "Lunch", body: "Lunch at noon"))
    let hit = try #require(await page("body:lunch OR subject:zebra").hits.first)
    #expect([hit.title, hit.highlight(\.body)].map(\.description) == ["Lunch", "[Lunch] at noon"])
  }

  @Test(arguments: ["twenty OR five", "202320 OR 24 "])
  func theWordsOfAnOrAreNotOneNumber(text: String) async throws {
    let index = try await Backend.platform.index(of: [("A", "25"), ("B", "20232024")])
    #expect(try await index.search(text).hits.isEmpty)
  }

  @Test func aValueOfTooManyWordsIsRefused() async throws {
    let text = "from:\"" + String(repeating: "anna ", count: SearchLimits.queryWords + 1)
    #expect(try await failure { try await ids(text) } == .limitExceeded)
  }

  @Test func aDayInAnotherZoneIsNotAlsoTheDayInUTC() async throws {
    try await mail.upsert(Mail(id: 5, subject: "Midnight", hoursAgo: 24 * 14 + 12))
    let zone = TimeZone(secondsFromGMT: -5 * 3_600)
    #expect(try await ids("date:2024-02-29") { $0.timeZone = zone } == [5])
    #expect(try await ids("date:2024-03-01") { $0.timeZone = zone } == [])
  }

  @MainActor @Test func anOrAfterATokenJoinsIt() async throws {
    let model = SearchModel(mail)
    for text in ["from:bo ", "OR has:jpg "] { try await model.type(text) }
    #expect(model.tokens.map(\.label) == ["bo OR jpg"] && model.hits.map(\.id).sorted() == [3, 4])
  }

  @MainActor @Test func scopesAreCountedUnderAnOperatorOnTheirFacet() async throws {
    let model = SearchModel(mail, scopes: \.sender)
    try await model.type("from:an")
    #expect(model.scopes.map(\.count) == [2, 1, 1, 0, 0])
  }

  @Test func aCorrectionKeepsTheOperators() async throws {
    #expect(try await page("from:anna subject:invioce").correction == "from:anna subject:Invoice")
  }

  @Test func anOperatorOnlyNarrows() async throws {
    #expect(try await ids("from:bo OR has:jpg") { $0.filter = .field("size") > 500 } == [3])
    #expect(try await ids("body:kayak") { $0.fields = ["subject"] } == [])
    #expect(try await ids("from:anna") { $0.operators = .excluding(["from"]) } == [])
    #expect(try await ids("has:jpg") { $0.operators = .excluding(["from"]) } == [3])
    for text in ["has:jpg", "kayak OR canoe"] {
      #expect(try await ids(text) { $0.operators = .none } == [])
    }
  }

  @Test func countsIgnoreTheOperatorsOnTheirOwnFacet() async throws {
    let page = try await page("from:bo size:<500") { $0.countedFacets = ["from"] }
    #expect(page.total == 1 && page.counts?["from"]?.map(\.value) == ["Anna Berg", "Bo Ek"])
  }

  @Test func aFacetsWordsFollowAWrite() async throws {
    #expect(try await ids("from:bo") == [4])
    try await mail.update(id: 4) { $0.sender = "Cy Ek" }
    try await mail.update(id: 1) { $0.sender = "Bodil" }
    #expect(try await ids("from:bo") == [1])
  }

  @Test func aFinishedValueIsAStartOnlyIfNoValueHasItInFull() async throws {
    try await mail.update(id: 1) { $0.sender = "Bodil 12" }
    #expect(try await ids("from:bo ") == [4])
    #expect(try await ids("from:bod ") == [1])
    #expect(try await ids("from:1 ") == [])
  }

  @Test(arguments: [-11, -8, 0, 9, 13])
  func aDayIsTheUsersOwn(hours: Int) async throws {
    let zone = try #require(TimeZone(secondsFromGMT: hours * 3_600))
    #expect(try await ids("date:2024-03-14") { $0.timeZone = zone } == (hours < 1 ? [2] : []))

    // A day without a time is that day everywhere.
    let index = SearchIndex<SearchDocument>.inMemory(schema: [.text("title"), .facet("day")])
    try await index.upsert(
      (13...15).map { SearchDocument(id: "\($0)", fields: ["day": .text("2024-03-\($0)")]) })
    var query = SearchQuery("day:2024-03-14")
    query.timeZone = zone
    #expect(try await index.search(query).hits.map(\.id) == ["14"])
  }

  @Test func noMixOfOperatorsFailsOrWidensAFilter() async throws {
    var dice = Dice(seed: FuzzSettings.seed)
    let pieces = [
      "from:", "subject:", "date:", "size:", "-", " ", " ", " OR ", "\"", "anna", "hire", ">", "..",
      "7d", "2024", "=", "é", "\u{301}", "“", "99999y", "東京", ":", "\n",
    ]
    var found = 0
    for _ in FuzzSettings.rounds(or: 600) {
      let text = dice.several(1...8) { $0.pick(pieces) }.joined()
      let page = try await page(text) {
        ($0.filter, $0.explainsHits) = (.field("size") < 500, true)
      }
      #expect(Set(page.hits.map(\.id)).isSubset(of: [1, 4]), "\(text)")
      found += page.hits.count + (page.correction?.count ?? 0)
    }
    #expect(found > 50)
  }

  @MainActor
  @Test(
    arguments: [
      ("from:an", [], [1, 3]), ("from:anna ", ["anna"], [1, 3]), ("subject:invoice ", [], [1]),
      ("date:today ", ["date today"], [1]), ("date:>7d hire", ["date > 7d"], [1]),
      ("from:bo OR has:jpg ", [], [3, 4]),
    ] as [(String, [String], [Int])])
  func aModelReadsThemAlike(text: String, labels: [String], ids: [Int]) async throws {
    let configuration = SearchConfiguration { ($0.now, $0.timeZone) = (Mail.now, .gmt) }
    let models = [
      SearchModel(mail, configuration: configuration),
      SearchModel(Mail.inbox, configuration: configuration),
    ]
    for model in models {
      try await model.type(text)
      #expect(model.tokens.map(\.label) == labels && model.hits.map(\.id).sorted() == ids)
    }
    #expect(models[1].matches.map(\.id).sorted() == ids)
  }
}

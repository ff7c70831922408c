import Inkling
import Testing

@MainActor @Suite(.timeLimit(.minutes(10)))
struct ModelTokenTests {
  private let crime: SearchToken = SearchToken(field: "genre", value: Genre.crime)
  private let science: SearchToken = SearchToken(field: "genre", value: Genre.science)
  private let lem: SearchToken = SearchToken(field: "author", value: "Stanisław Lem")

  @Test func orsWithinAFieldAndAndsTheRest() async throws {
    let model = try await SearchModel.shelf()
    let notCrime = SearchToken(field: "genre", value: Genre.crime, isExcluded: true)
    let notScience = SearchToken(field: "genre", value: Genre.science, isExcluded: true)
    let cases: [([SearchToken], [Int])] = [
      ([crime, science], [4, 3, 5]), ([crime, science, lem], [4]),
      ([notCrime, notScience], [1, 2]),
      ([SearchToken(Period.early), SearchToken(Period.sixties)], [1, 4, 3]),
      ([SearchToken(Period.sixties), notScience], [1]),
    ]
    for (tokens, ids) in cases {
      model.tokens = tokens
      try await model.settle()
      #expect(model.ids == ids, "\(model.tokenLabels)")
    }
  }

  @Test func andsWithinAFieldOnRequest() async throws {
    let model = try await SearchModel.shelf { $0.facetsRequiringAllTokens = ["author"] }
    try await model.index.upsert(Book(id: 6, title: "Duet", authors: ["Stanisław Lem", "Ann"]))
    model.tokens = [lem]
    try await model.settle()
    #expect(model.suggestedLabels.filter { $0.first?.isUppercase == true } == ["Ann"])
    model.tokens.append(SearchToken(field: "author", value: "Ann"))
    try await model.expectEventually { $0.ids == [6] }
  }

  @Test func editsATokenInPlace() async throws {
    let model = try await SearchModel.shelf()
    model.tokens = [crime]
    model.tokens[0].value = Genre.science.fieldValue
    try await model.expectEventually { $0.ids == [4] }
    model.tokens[0].isExcluded = true
    try await model.expectEventually { $0.ids == [1, 2, 3, 5] }
    #expect(model.tokens.map(\.id) == [crime.id] && model.tokenLabels == ["−science"])

    model.tokens[0].criterion = Period.sixties
    try await model.expectEventually { $0.ids == [2, 3, 5] }
    #expect(model.tokens.map(\.id) == [crime.id])
  }

  @Test func wordsTheAppsOwnTokensAlikeAndKeepsIDsApart() async throws {
    let model = try await SearchModel.shelf { $0.label = { "\($0) is \($1)" } }
    model.tokens = [crime, crime]
    #expect(model.tokenLabels == ["genre is crime", "genre is crime"])
    #expect(model.tokens[0].id != model.tokens[1].id)
  }

  @Test(arguments: [
    ("", []), ("qqq", []), ("#guin", ["Ursula Le Guin"]), ("#STANISLAW", ["Stanisław Lem"]),
    ("#le", ["Ursula Le Guin", "Stanisław Lem"]), ("#\"le g", ["Ursula Le Guin"]),
    ("ocean #le", ["Stanisław Lem"]), ("-#cri", ["−crime"]), ("wizard #cri", []),
    ("#six", ["before the sixties", "the sixties"]), ("#fut", []),
    ("genre:", ["crime", "fantasy", "science"]), ("Year:196", ["1961", "1968"]),
  ])
  func suggestsTokensThatMatchAndHaveHits(text: String, labels: [String]) async throws {
    let model = try await SearchModel.shelf {
      ($0.tokenTrigger, $0.customTokens) = ("#", Period.allCases.map(SearchToken.init))
    }
    try await model.type(text)
    #expect(model.suggestedLabels == labels)
  }

  @Test func choosingATokenKeepsTheOtherWordsAndOffersItsAlternatives() async throws {
    let model = try await SearchModel.shelf { $0.tokenTrigger = "#" }
    try await model.type("oce #cr")
    model.choose(try #require(model.suggestedTokens.first))
    try await model.settle()
    #expect(model.text == "oce" && model.tokens == [crime] && model.ids == [3])
    try await model.type("ocean #")
    #expect(model.suggestedLabels == ["science", "Georges Simenon"])
  }

  @Test func aSuggestedTokenKeepsItsIDWhileItsCountChanges() async throws {
    let model = try await SearchModel.shelf { $0.suggestionLimit = 1 }
    let first = try #require(model.suggestedTokens.first)
    #expect(first == crime && first.count == 2)
    try await model.index.upsert(Book(id: 6, title: "Another", genre: .crime))
    try await model.expectEventually { $0.suggestedTokens.map(\.count) == [3] }
    #expect(model.suggestedTokens.map(\.id) == [first.id])
  }

  @Test(arguments: [
    ("genre:crime ", "", ["crime"], [3, 5]), ("GENRE:Crime ocean", "ocean", ["crime"], [3]),
    ("ocean -genre:crime ", "ocean ", ["−crime"], [4]), ("year:1961 ", "", ["1961"], [4]),
    ("author:“stanislaw lem”", "", ["Stanisław Lem"], [4]), ("genre:verse ", "", ["verse"], []),
    ("#crime #science ocean", "ocean", ["crime", "science"], [4, 3]),
    ("#crime,ocean", "ocean", ["crime"], [3]), ("crime,", "", ["crime"], [3, 5]),
    ("crime, Science, ocean", "ocean", ["crime", "science"], [4, 3]),
    ("ocean, the sixties,", "ocean, ", ["the sixties"], [4]),
    ("genre:crime -genre:crime ", "", ["−crime"], [1, 4, 2]),
    ("crime", "crime", [], []), ("genre:cri", "genre:cri", [], [3, 5]),
    ("#solaris ", "#solaris ", [], [4]), ("ocean,", "ocean,", [], [4, 3]),
    ("blurb:ocean ", "blurb:ocean ", [], [4, 3]),
  ])
  func turnsTextIntoTokens(typed: String, text: String, labels: [String], ids: [Int]) async throws {
    let model = try await SearchModel.shelf {
      ($0.tokenTrigger, $0.tokenDelimiter) = ("#", ",")
      $0.customTokens = [SearchToken(Period.sixties)]
    }
    try await model.type(typed)
    #expect(model.text == text)
    #expect(model.tokenLabels == labels)
    #expect(model.ids == ids)
  }

  @Test(arguments: [SearchConfiguration.Mode.asYouType, .onSubmit], [true, false])
  func makesATokenOnSubmitIfAsked(mode: SearchConfiguration.Mode, isOn: Bool) async throws {
    let model = try await SearchModel.shelf { ($0.mode, $0.makesTokensOnSubmit) = (mode, isOn) }
    try await model.type("Crime")
    #expect(model.tokens.isEmpty)
    try await model.submitAndSettle()
    #expect(model.tokens == (isOn ? [crime] : []) && model.ids == (isOn ? [3, 5] : []))

    try await model.type("ocean genre:science")
    try await model.submitAndSettle()
    #expect(model.text == "ocean" && model.tokens.last == science)
    #expect(model.ids == (isOn ? [4, 3] : [4]))
  }

  @Test func makesATokenOnAnExactMatchIfAsked() async throws {
    let model = try await SearchModel.shelf { $0.makesTokensOnExactMatch = true }
    try await model.type("stanislaw le")
    #expect(model.tokens.isEmpty)
    try await model.type("stanislaw lem")
    #expect(model.tokens == [lem] && model.text.isEmpty && model.ids == [4])
  }
}

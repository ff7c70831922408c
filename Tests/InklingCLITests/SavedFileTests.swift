import Inkling
import Testing

@testable import InklingCLI

/// Files in the shapes of real exports, imported with no options.
struct SavedFileTests {
  private static let emoji: String = #"{"🌵": ["cactus", "desert"], "🔑": ["key"], "key": ["low"]}"#
  private static let bookmarks: String = """
    {"checksum": "0a1b2c", "roots": {"bar": {"name": "Bar", "type": "folder", "children": [
      {"name": "Tide tables", "type": "url", "url": "https://tides.example/"},
      {"name": "Food", "type": "folder", "children": [
        {"name": "Bread", "type": "url", "url": "https://loaves.example/"}]}]}}, "version": 1}
    """
  private static let countries: String = """
    [{"name": {"common": "Norland", "official": "Kingdom of Norland"}, "capital": "Aske"},
     {"name": {"common": "Sudavia", "official": "Republic of Sudavia"}, "capital": "Belmar"}]
    """
  private static let moods: String = """
    [{"description": "grinning sun", "aliases": ["grin"], "tags": ["happy"]},
     {"description": "wilted tulip", "aliases": ["wilt"], "tags": ["sad"]}]
    """
  private static let films: String = """
    Const,Title,Year,Genres
    tt01,Harbour Lights,1999,"Crime, Drama"
    tt02,Paper Harbour,2004,"Action, Crime"
    tt03,Quiet Valley,2004,Drama
    """
  private static let contacts: String = """
    Title,First Name,Display Name,Nickname,\((1...12).map { "Line \($0)" }.joined(separator: ",")),Phone,Work Email
    Dr,Edith,Edith Crane,Edie,a,b,c,d,e,f,g,h,i,j,k,Quay,2025550101,edith@acme.example
    ,Omar,Omar Velt,Oz,m,n,o,p,q,r,s,t,u,v,w,Dock,3035550199,omar@crumb.example
    ,Greta,Greta Moss,Gigi,x,y,z,aa,bb,cc,dd,ee,ff,gg,hh,Mill,4045550142,greta@clinic.example
    """
  private static let shelf: String = #"""
    Book Id,Title,ISBN13
    1,Tide Tables,"=""9780001234567"""
    2,Moss Atlas,"="""""
    """#
  private static let talk: String = """
    {"name": "Al", "id": 7, "messages": [
      {"id": 1, "date": "2031-04-07T10:00:00", "from": "Al", "text": "Boats leave at noon"},
      {"id": 2, "date": "2031-04-07T10:02:00", "from": "Bo",
       "text": ["See ", {"type": "bold", "text": "the boats"}]}]}
    """
  private static let logins: String = """
    [{"name": "Mail", "login": {"username": "al", "password": "acorn"}},
     {"name": "Shop", "login": {"username": "bo", "password": "birch"}}]
    """

  static let searches: [(file: String, search: String, titles: [String])] = [
    (emoji, "cactus", ["🌵"]), (bookmarks, "tide", ["Tide tables"]),
    (bookmarks, "loaves", ["Bread"]),
    (bookmarks, "0a1b2c", []), (countries, "kingdom", ["Norland"]), (countries, "official", []),
    (moods, "happy", ["grinning sun"]), (films, "harbour 1999", ["Harbour Lights"]),
    (films, "'' --filter genres=Drama --order title", ["Harbour Lights", "Quiet Valley"]),
    (contacts, "dock", ["Omar Velt"]), (contacts, "2025550101", ["Edith Crane"]),
    (contacts, "clinic", ["Greta Moss"]), (shelf, "9780001234567", ["Tide Tables"]),
    (talk, "bold", []), (logins, "acorn", []),
    ("Makefile\nREADME.md\n", "makefile", ["Makefile"]),
  ]

  @Test(arguments: searches.indices)
  func aFileWorksWithNoOptionsAndImportsTheSameWayAgain(number: Int) async throws {
    let (file, search, titles) = Self.searches[number]
    let workspace = try Workspace()
    await workspace.run("index @db -", input: file)
    let title = try await workspace.run("info @db --json").object()["text"].elements.first
    let hits = try await workspace.run("search @db --json \(search)").object()["hits"].elements
    let path = try #require(title?.description.split(separator: "."))
    #expect(hits.map { path.reduce($0["record"]) { $0[String($1)] }.description } == titles)
    for again in [file, await workspace.run("export @db").output] {
      let errors = await workspace.run("index @db -", input: again).errors
      #expect(errors.contains(/db: \d+ records unchanged in/), "\(errors)")
    }
  }

  @Test(arguments: [("name.common", "kingdom", 0), ("name", "kingdom", 1), ("name", "official", 0)])
  func rolesTakePathsAndSearchValuesAlone(field: String, text: String, total: Int64) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - --id name.common --text \(field)", input: Self.countries)
    #expect(try await workspace.ids("norland") == "Norland")
    #expect(
      try await workspace.run("search @db --json \(text)").object()["total"] == .integer(total))
    let name = FieldValue.object(["common": "Norland", "official": "Kingdom of Norland"])
    #expect(
      try await workspace.run("export @db").object() == .object(["name": name, "capital": "Aske"]))
  }

  @Test(arguments: ["", "--text 'First Name + Last Name'"])
  func aNameInTwoColumnsIsOneTitle(flags: String) async throws {
    let workspace = try Workspace()
    let table = "First Name,Last Name\nJohn,Smith\nJohn,Doe\n,Smith\n"
    await workspace.run("index @db - \(flags)", input: table)
    #expect(await workspace.run("search @db jo smi").output.hasPrefix("1. John Smith "))
    let exported = await workspace.run("export @db").output
    #expect(!exported.contains("+"))
    for again in [table, exported] {
      #expect(
        await workspace.run("index @db -", input: again).errors.contains("3 records unchanged"))
    }
  }

  @Test func styledTextIsOneTitle() async throws {
    let workspace = try Workspace()
    await workspace.run("index @db -", input: Self.talk)
    #expect(await workspace.run("search @db see").output.hasPrefix("1. See the boats "))
  }

  @Test(arguments: ["", "--text name,login"])
  func aSecretIsKeptButNeitherFoundNorShown(flags: String) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - \(flags)", input: Self.logins)
    await workspace.run("index @db -", input: #"[{"name": "Bank", "login": {}, "pin": "acorn"}]"#)
    #expect(try await workspace.ids("acorn") == "")
    for command in ["search @db ''", "search @db '' --json", "repl @db --json"] {
      let output = await workspace.run(command, input: "\n").output
      #expect(output.contains("Mail") && output.contains("Bank") && !output.contains("acorn"))
    }
    let login = FieldValue.object(["username": "al", "password": "acorn"])
    let exported = try await workspace.run("export @db").object()
    #expect(exported == .object(["id": exported["id"], "name": "Mail", "login": login]))
  }

  @Test func aSecretThatIsGivenARoleIsAnOrdinaryField() async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - --text name,login.password", input: Self.logins)
    #expect(await workspace.run("search @db acorn --json").output.contains(#""password":"acorn""#))
  }

  @Test func aPathThatEarlierRecordsLackIsNoted() async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - --text capital", input: Self.countries)
    let run = await workspace.run("index @db - --text capital,name.common")
    #expect(run.errors.contains("If 'name.common' is a path"))
    await workspace.run("index @db -", input: Self.countries)
    #expect(try await workspace.run("search @db --json norland").object()["total"] == 1)
  }

  @Test func aMistypedPathGetsAHint() async throws {
    let run = try await Workspace().run("index @db - --text name.comon", input: Self.countries)
    #expect(run.status == 1 && run.errors.contains("Did you mean 'name.common'?"))
  }

  @Test(
    arguments: [("", ["Comedy"]), ("--facet genres,year", "Comedy"), ("--list ''", "Comedy")]
      as [(String, FieldValue)])
  func laterFilesAreReadAsTheFirstWas(flags: String, genres: FieldValue) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - \(flags)", input: Self.films)
    await workspace.run("index @db -", input: "Const,Title,Year,Genres\ntt04,Last Tram,2010,Comedy")
    let last = try #require(try await workspace.run("export @db").objects().last)
    #expect([last["genres"], last["year"]] == [genres, 2_010])
  }
}

import Inkling
import InklingImport
import Testing

struct GuessingTests {
  @Test(arguments: [
    (["a, b", "b, c", "a, b", "c, a"], true), (["a;x", "b;x", "a;y", "b;x"], true),
    (["Aske, North", "Tarn, North", "Aske, North", "Holm, West"], false),
    (["a, b", "c, d", "e, f"], false), (["a", "a", "b", "b"], false),
  ])
  func shortItemsThatRepeatAreAList(cells: [String], isList: Bool) throws {
    let rows = cells.enumerated().map { "\($0)\tItem \($0)\t\($1)\n" }
    let reader = try reader(("id\ttitle\tv\n" + rows.joined()).utf8)
    #expect(reader.lists == (isList ? ["v"] : []))
    #expect(!isList || reader.roles.facets == ["v"])
  }

  @Test func aStatedListIsCutAtItsOwnSeparator() throws {
    let found = try records("id\tby\n1\tMoss, G; Velt, O\n2\tCrane, E\n3") { $0.lists = ["by"] }
    #expect(found.map { $0["by"] } == [["Moss, G", "Velt, O"], ["Crane, E"], .null])
  }

  @Test func aListInBracketsIsReadAsDataToolsWroteIt() throws {
    let found = try records("id\ttitle\tv\n1\tA\t['a, b', \"it's\"]\n2\tB\t[]\n3\tC\t['c']")
    #expect(found.map { $0["v"] } == [["a, b", "it's"], [], ["c"]])
  }

  @Test func anEmptyTitleGivesWayEvenToNamesThatRepeat() throws {
    let rows = (0..<9).map { ",Given\($0 / 3),Family\($0 % 3)\n" }
    let roles = try reader(("Title,First Name,Last Name\n" + rows.joined()).utf8).roles
    #expect(roles.text == ["first name + last name"])
  }

  @Test(arguments: [
    (
      "Date,Account Name,Description\n2031-01-01,Main,Bus fare\n2031-01-02,Card,Bakery",
      "description"
    ),
    ("Date,Currency,Ref,What\n2031-01-01,EUR,A1,Bus fare\n2031-01-02,USD,B2,Bus fare", "what"),
    ("Date,Memo,Payee\n2031-01-01,Fare,Bus company\n2031-01-02,Loaf,Corner bakery", "payee"),
    (
      "Datum,Naam tegenpartij,Code\n2031-01-01,Bakkerij,db\n2031-01-02,Verhuur,bg",
      "naam tegenpartij"
    ),
    (
      "sender_name,timestamp_ms,content\nAl,1700000000000,At noon\nBo,1700000100000,Fine", "content"
    ),
    ("Name,Description\nAl,Bus fare\nAl,Bakery", "description"),
    ("Date,Name,Description\n2031-01-01,Tea,Green leaves\n2031-01-02,Jam,Red fruit", "name"),
    ("City,Description\nAske,By the sea\nTarn,In the hills", "city"),
    ("Account Name,Description\nAcme,Makes anvils\nCrumb,Bakes bread", "account name"),
  ])
  func theTitleIsWhatARecordIsAbout(table: String, title: String) throws {
    #expect(try reader(table.utf8).roles.text.first == title)
  }

  @Test(
    arguments: [
      ("code,name\nNO,Norland\nSU,Sudavia", .guessed("code")),
      ("date,code,name\n2031-01-01,db,Bus\n2031-01-02,cb,Pay", .content),
      ("date,user_id,name\n2031-01-01,1,Bus\n2031-01-02,2,Pay", .content),
      ("date,order_id,name\n2031-01-01,1,Bus\n2031-01-02,2,Pay", .guessed("order_id")),
      ("id,sku,name\n1,a,Tea\n1,b,Jam", .guessed("sku")),
    ] as [(String, FieldRoles.Identity)])
  func anIDIsUniqueAndNotByChance(table: String, id: FieldRoles.Identity) throws {
    #expect(try reader(table.utf8).roles.id == id)
  }

  @Test(arguments: [
    (#""Login Password":"x","passwordHistory":[{"at":1}]"#, ["Login Password", "passwordHistory"]),
    (#""login":{"user":"al","totp":"x"},"fields":[{"value":"x"}]"#, ["fields", "login.totp"]),
    (#""card":{"number":"4000123412341234","code":"123"}"#, ["card.code", "card.number"]),
    (#""pass":"x","season pass":"y","timePasswordChanged":"z""#, ["pass"]),
    (#""access_token":"0123456789abcdef","apiKey":"x""#, ["access_token", "apiKey"]),
    (#""token":"the","card number":"1234","has_password":true,"pinned":"x","fields":"y""#, []),
  ])
  func secretsAreKnownByTheirNamesAndGetNoRole(members: String, paths: [String]) throws {
    let reader = try reader(#"[{"name":"Mail",\#(members)}]"#.utf8)
    #expect(reader.secrets.paths.sorted() == paths)
    let roles = reader.roles.text + reader.roles.facets
    #expect(!roles.contains { role in paths.contains(where: role.hasPrefix) })
  }

  static let titles: [(json: String, text: [String])] = [
    (#"{"id":1,"title":"Tea","issued":{"parts":[[2019,6]]}}"#, ["title", "issued.parts"]),
    (
      #"{"type":"Feature","properties":{"name":"Aske","note":"Old"}}"#,
      ["properties.name", "properties.note", "type"]
    ),
    (#"{"id":1,"summary":"A long day","user":{"name":"Al"}}"#, ["summary", "user.name"]),
    (
      #"{"id":1,"title":"Tea","authors":[{"name":"Al"},{"name":"Bo"}]}"#, ["title", "authors.name"]
    ),
    (
      #"{"id":1,"title":"Tea","by":"Al"},{"id":2,"title":"Jam","by":{"name":"Bo"}}"#,
      ["title", "by.*", "by.name"]
    ),
    (
      #"{"id":1,"title":"Tea","in":{\#((1...13).map { "\"l\($0)\":{\"word\":\"x\"}" }.joined(separator: ","))}}"#,
      ["title", "in.*"]
    ),
  ]

  @Test(arguments: titles)
  func valuesInsideObjectsAreSearchedByTheirPaths(json: String, text: [String]) throws {
    #expect(try reader("[\(json)]".utf8).roles.text == text)
  }

  @Test(
    arguments: [
      ("a.b", 1), ("a.c.d", 2), ("list.n", [3, 4, 5]), ("a.*", [1, 2]), ("x.y.z", 6), ("a.e", nil),
    ] as [(String, FieldValue?)])
  func aPathGoesThroughObjectsListsAndDottedKeys(path: String, value: FieldValue?) throws {
    let json = #"[{"a":{"b":1,"c":{"d":2}},"list":[{"n":3},{},{"n":[4,5]}],"x.y":{"z":6}}]"#
    #expect(FieldPath(path).value(in: try #require(try records(json).first)) == value)
  }
}

import Inkling
import InklingImport
import Testing

struct TableTests {
  @Test(arguments: [
    "id,name,price\n1,Tea,1.5\n2,\"Jam, red\",1200\n",
    "id\tname\tprice\n1\tTea\t1.5\n2\tJam, red\t1200",
    "id|name|price\n1|Tea|1.5\n2|Jam, red|1200",
    "id;name;price\n1;Tea;1,5\n2;Jam, red;1.200\n",
    "sep=;\nid;name;price\n1;Tea;1,5\n2;Jam, red;1\u{A0}200\n",
    "Price list\n\nid,name,price\n1,Tea,1.5\n\n  \n2,\"Jam, red\",\"1,200\"\n,,\n",
    "Price list,,\nExported,today,\nid,name,price\n1,Tea,1.5\n2,\"Jam, red\",1200\n",
    " ID , Name ,PRICE,\n1.0, Tea ,1.50,\n2.0, \"Jam, red\" ,1.2E+03,\n",
    "\"id\",\"name\",\"price\"\n\"1\",\"Tea\",\"1.5\"\n\"2\",\"Jam, red\",\"1200\"\n",
    "price,name,id\n1.5,Tea,1\n1200,\"Jam, red\",2\n",
    "id,name,price\n1,Tea,1.5\n2,\"Jam, red\",1200\nTotal,,1201.5\n",
    "id;name;price\n1;Tea;1,5\n2;Jam, red;1200\n;Summe:;1201,5\n",
  ])
  func aTableAsPeopleSaveItReadsLikeACleanOne(text: String) throws {
    #expect(
      try records(text) == [
        ["id": 1, "name": "Tea", "price": 1.5], ["id": 2, "name": "Jam, red", "price": 1_200],
      ])
  }

  static let columns: [([String], [FieldValue])] = [
    (["007", "12"], ["007", "12"]),
    (["+4930123", "12E3"], ["+4930123", "12E3"]),
    (["99999999999999999999"], ["99999999999999999999"]),
    (["1.234", "2"], [1.234, 2]),
    (["1,234", "0,5"], [1.234, 0.5]),
    (["1,234", "1,000,000"], [1_234, 1_000_000]),
    (["−３", "1'000", "n/a", "", "#DIV/0!"], [-3, 1_000, .null, .null, .null]),
    (["1", "2", "3", "about 4"], [1, 2, 3, "about 4"]),
    (["$8.99", "-$1,200.50", "3", "$ 4", "€5"], ["$8.99", "-$1,200.50", "3", "$ 4", "€5"]),
    (["$8.99", "-$1,200.50", "3", "$ 4"], [8.99, -1_200.5, 3, 4]),
    (["8,99\u{A0}€", "1.200 €"], [8.99, 1_200]),
    (["12%", "0.5 %"], [12, 0.5]),
    (
      [#"="007""#, "\"=\"\"1\"\"\"\"2\"\"\"", #"="""#, #"="a"&"b""#],
      ["007", "1\"2", .null, #"="a"&"b""#]
    ),
    (["+50,00", "-37,49", "+1.012,51"], [50, -37.49, 1_012.51]),
    (["5,00- €", "€ (2,50)", "+ 7,25 €"], [-5, -2.5, 7.25]),
    (["+ £1,100.00", "£8.20", "(£3.00)", "2.50-", "+4"], [1_100, 8.2, -3, -2.5, 4]),
    (["+2 100,00", "-5,10"], [2_100, -5.1]), (["202 555 010"], ["202 555 010"]),
    (["+44", "+1"], ["+44", "+1"]), (["(1)", "1990-"], ["(1)", "1990-"]),
    (["22.02.31", "03.03.99"], ["2031-02-22", "1999-03-03"]),
    (["1700000000", "45000"], [1_700_000_000, 45_000]), (["20-11-05"], ["20-11-05"]),
    (["NA", "EU"], ["NA", "EU"]),
    (["TRUE", "false"], [true, false]),
    (["01/02/2024", "31/01/2024"], ["2024-02-01", "2024-01-31"]),
    (["1/2/24", "1/31/24"], ["2024-01-02", "2024-01-31"]),
    (
      ["01.02.2024", "2024/2/1", "1 Feb 2024", "February 1, 2024"],
      .init(repeating: "2024-02-01", count: 4)
    ),
    (
      ["2024-02-01 1:05 PM", "2024-02-01T00:30:00.5+0100"],
      ["2024-02-01T13:05:00", "2024-01-31T23:30:00.5Z"]
    ),
    (["2023-02-29", "1.2.10"], ["2023-02-29", "1.2.10"]),
  ]

  @Test(arguments: columns)
  func cellsTakeTheirColumnsType(cells: [String], values: [FieldValue]) throws {
    let text = "id\tv\n" + cells.enumerated().map { "\($0)\t\($1)\n" }.joined()
    #expect(try records(text).map { $0["v"] } == values)
  }

  static let namedColumns: [(String, [String], [FieldValue])] = [
    ("time_added", ["1700000000", "0"], ["2023-11-14T22:13:20Z", "1970-01-01T00:00:00Z"]),
    ("visited", ["1700000000"], ["2023-11-14T22:13:20Z"]), ("earned", ["45322"], [45_322]),
    ("createdAt", ["1700000000250"], ["2023-11-14T22:13:20.25Z"]),
    ("ts", ["1700000000.000200"], ["2023-11-14T22:13:20.0002Z"]),
    ("Order Date", ["45322", "45322.5"], ["2024-01-31", "2024-01-31T12:00:00"]),
    ("Datum", ["20310418"], ["2031-04-18"]), ("date", ["1.2.31"], ["2031-02-01"]),
    ("date", ["31-01-99", "02-03-99"], ["1999-01-31", "1999-03-02"]),
    ("date", ["99-01-31", "02-03-04"], ["1999-01-31", "2002-03-04"]),
    ("Sales to date", ["45322"], [45_322]), ("candidate", ["45322"], [45_322]),
    ("time", ["45322"], [45_322]), ("date", ["1999", "45322"], [1_999, 45_322]),
    ("version", ["22.04.10"], ["22.04.10"]), ("PIN", ["1,234"], ["1,234"]),
  ]

  @Test(arguments: namedColumns)
  func aColumnsNameSettlesWhatItsCellsCannot(name: String, cells: [String], values: [FieldValue])
    throws
  {
    let text = "id\t\(name)\n" + cells.enumerated().map { "\($0)\t\($1)\n" }.joined()
    #expect(try records(text).map { $0[name.lowercased()] } == values)
  }

  @Test(
    arguments: [
      ("t,n,\nTea,1,\nJam,2,\nOil,3,CR", "CR"), ("t,n,\nTea,1,DR\nJam,2,DR\nOil,3,CR", "CR"),
      ("t,n,This file holds only some payments.\nTea,1,\nJam,2,\nOil,3,", nil),
    ] as [(String, FieldValue?)])
  func aHeaderMayEndInAGapOrANotice(text: String, extra: FieldValue?) throws {
    var last = try #require(try records(text).dropFirst(2).first)
    #expect(last.removeValue(forKey: "column 3") == extra)
    #expect(last.filter { $0.key != "id" } == ["t": "Oil", "n": 3])
  }

  static let faults: [(String, ImportError.Problem, Int)] = [
    ("id;v\n1;2\n2;1.234", .ambiguousNumber("1.234", column: "v"), 3),
    ("id,v\n1,\"1,234\"", .ambiguousNumber("1,234", column: "v"), 2),
    ("id,v\n1,01/02/2024", .ambiguousDate("01/02/2024", column: "v"), 2),
    ("id,date\n1,15-03-24", .ambiguousDate("15-03-24", column: "date"), 2),
    ("id,t,\n1,a,\n2,b,c,", .extraCells(found: 3, columns: 2), 3),
    ("a,b;c\n1,2;3", .ambiguousDelimiter(",", ";"), 1),
    ("id,t\n1,a\n2,\"b\n3,c", .unclosedQuote, 3),
    ("id,t\n1,\"a\n2,\"b\"", .unclosedQuote, 2),
    ("id,t\n1,\"a\nb\"\n2,b,c", .extraCells(found: 3, columns: 2), 4),
    ("1,Tea\n2,Jam", .unclearHeader, 1),
    ("a,b\nx,y,z\nu,v,w", .unclearHeader, 1),
    ("# Notes\n\nSome words.", .unrecognised, 1),
    ("```csv\nid,t\n```", .codeFence, 1),
    ("id,t\n1,a\n,b", .missingID(field: "id"), 3),
  ]

  @Test(arguments: faults)
  func doubtIsAnErrorThatNamesTheLine(text: String, problem: ImportError.Problem, line: Int) {
    expectRefusal(of: text.utf8, problem, line: line)
  }

  @Test func anUnclosedQuoteIsNamedHoweverMuchFollowsIt() {
    let filler = [UInt8](repeating: UInt8(ascii: "a"), count: SearchLimits.recordBytes + 100_000)
    expectRefusal(of: Array("id,t\n1,\"\n".utf8) + filler, .unclosedQuote, line: 2)
  }

  @Test func aLateCellThatContradictsAnEarlierGuessIsRefused() {
    let rows = (2...1_500).map { "\($0),02/03/2024\n" }.joined()
    let text = "id,v\n1,31/01/2024\n\(rows)0,01/31/2024"
    expectRefusal(of: text.utf8, .ambiguousDate("01/31/2024", column: "v"), line: 1_502)
  }

  @Test func optionsSettleEveryDoubt() throws {
    #expect(try records("id;v\n1;1.234") { $0.decimalMark = .comma } == [["id": 1, "v": 1_234]])
    #expect(
      try records("id,v\n1,01/02/2024") { $0.dateOrder = .dayFirst }.first?["v"] == "2024-02-01")
    #expect(
      try records("id,date\n1,15-03-24") { $0.dateOrder = .yearFirst }.first?["date"]
        == "2015-03-24")
    #expect(try records("id;a,b\n1;x,y") { $0.delimiter = 0x3B } == [["id": 1, "a,b": "x,y"]])
    #expect(try records("1,Tea") { $0.columns = ["id", "t"] } == [["id": 1, "t": "Tea"]])
    #expect(try records("a,b\nid,t\n1,x") { $0.headerLine = 2 } == [["id": 1, "t": "x"]])
  }

  @Test func namedFieldsKeepTheirSpellingAndTheirText() throws {
    let found = try records("ID,First Name\n1.10,1.50\n1.1,2") { $0.text = ["firstName"] }
    #expect(found == [["id": "1.10", "firstName": "1.50"], ["id": "1.1", "firstName": "2"]])
  }

  @Test func raggedRowsAndOddHeadersLoseNothing() throws {
    #expect(
      try records("id,t,,t\n1,\"Al\" Y,x,\"a \"\"b\"\"\"\n2") == [
        ["id": 1, "t": "\"Al\" Y", "column 3": "x", "t 2": "a \"b\""],
        ["id": 2, "t": .null, "t 2": .null],
      ])
  }

  @Test func whatATableLosesOrLeavesAsTextIsReported() throws {
    let reader = try reader("id,v\n1,$1\n2,$2\n3,free\n4,$3\n".utf8)
    _ = try reader.readAll()
    #expect(
      reader.notices.map(\.description) == [
        "Column 'v' was read as numbers, without its $.",
        "data:4: 'free' is unlike the rest of column 'v', and stays text.",
      ])
  }

  @Test func aSingleColumnKeepsItsCommas() throws {
    #expect(
      try records("title\nTea\nJam, red\nOil").map { $0["title"] } == ["Tea", "Jam, red", "Oil"])
  }
}

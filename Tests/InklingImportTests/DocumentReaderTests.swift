import Foundation
import InklingImport
import Testing

struct DocumentReaderTests {
  @Test func theSampleIsGuessedAsItIsDescribed() throws {
    // A bare pair of numbers does not show which is the latitude.
    var options = ImportOptions()
    options.location = "location"
    let reader = try DocumentReader([Sample.source], options: options)
    var described = Sample.roles
    described.id = .guessed("id")
    described.text += described.facets
    #expect(reader.roles == described)
    #expect(try reader.readAll().contains { $0.fields["title"] == "São Paulo" })
    #expect(reader.bytesRead == reader.totalBytes)
    #expect(reader.notices.isEmpty)
  }

  @Test func rolesAreGuessedFromNamesAndValues() throws {
    let text =
      "sku,blurb,product name,genre,year,votes\nA1,Long words,Tea,x,1999,3\nB2,More,Jam,y,2001,4"
    let roles = try reader(text.utf8).roles
    #expect(roles.id == .guessed("sku"))
    #expect(roles.text == ["product name", "blurb", "genre", "year"])
    #expect(roles.facets == ["genre", "year"])
    #expect(roles.boost == "votes")
  }

  @Test func idsAreTextButTheirFieldIsKeptAsItCame() throws {
    let documents = try reader(#"{"id":7} {"id":8.0} {"id":"009"}"#.utf8).readAll()
    #expect(documents.map(\.id) == ["7", "8", "009"])
    #expect(documents.map { $0.fields["id"] } == [7, 8.0, "009"])
  }

  @Test func recordsWithoutIDsGetOnesThatDependOnContentAlone() throws {
    let ids = try reader("title,n\nTea,1\nJam,1".utf8).readAll().map(\.id)
    let reordered = try reader(#"{"n":1,"title":"Jam"} {"title":"Tea","n":1}"#.utf8).readAll()
    #expect(Set(ids).count == 2)
    #expect(reordered.map(\.id) == ids.reversed())
  }

  @Test func duplicatesOfANamedIDAreReportedAcrossSources() throws {
    var options = ImportOptions()
    options.id = .field("id")
    let sources: [ImportSource] = [
      .bytes(Array(#"{"id":1}"#.utf8), name: "a"), .bytes(Array("id,t\n2,x\n1,y".utf8), name: "b"),
    ]
    let reader = try DocumentReader(sources, options: options)
    #expect(try reader.readAll().map(\.id) == ["1", "2", "1"])
    #expect(
      reader.notices.map(\.description)
        == ["1 duplicate id; the last record with each id is kept: '1' at b:3"])
  }

  @Test(arguments: [
    "t,n\nFare,2\nFare,2\nFare,2", "id,t\n1,a\n1,b\n2,c", "id,t\n1,a\n1,a\n1,a",
    "id,t\n\u{E9},a\ne\u{301},b\nc,c",
  ])
  func withoutANamedIDNoRecordSharesOne(text: String) throws {
    let ids = try reader(text.utf8).readAll().map(\.id)
    #expect(Set(ids).count == 3)
    #expect(try reader(text.utf8).readAll().map(\.id) == ids)
  }

  @Test func aBoostMustBeANumberOrADate() throws {
    #expect(try records(#"{"id":1,"votes":"12"}"#).first?["votes"] == 12)
    let text = (1...3).map { "{\"id\":\($0),\"votes\":\($0 == 3 ? "\"many\"" : "1")}\n" }.joined()
    expectRefusal(of: text.utf8, .invalidBoost("many", field: "votes"), line: 3)
  }

  @Test func aMissingFileIsNamed() {
    let error = #expect(throws: ImportError.self) { try DocumentReader([.path("no/such.csv")]) }
    #expect(error?.description == "no/such.csv: cannot be read: No such file or directory")
  }
}

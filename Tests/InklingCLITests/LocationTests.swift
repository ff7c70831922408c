import Inkling
import Testing

@testable import InklingCLI

struct LocationTests {
  private static func lines(_ oslo: String, _ lima: String) -> String {
    #"{"id":"o","name":"Oslo",\#(oslo)} {"id":"l","name":"Lima",\#(lima)} {"id":"n","name":"Nowhere"}"#
  }

  @Test(arguments: [
    ("", "id,name,Longitude,Latitude\nn,Nowhere,,\no,Oslo,10.75,59.91\nl,Lima,-77.04,-12.05"),
    ("", "id;name;stop_lat;stop_lon\nn;Nowhere;999;0\no;Oslo;59,91;10,75\nl;Lima;-12,05;-77,04"),
    ("", lines(#""at":{"lat":59.91,"lng":10.75}"#, #""at":{"lat":"-12.05","lng":"-77.04"}"#)),
    (
      "",
      lines(
        #""geometry":{"coordinates":[10.75,59.91]}"#, #""geometry":{"coordinates":[-77.04,-12.05]}"#
      )
    ),
    (
      "--location geometry.coordinates",
      lines(
        #""geometry":{"coordinates":[10.75,59.91]}"#, #""geometry":{"coordinates":[-77.04,-12.05]}"#
      )
    ),
    ("--location at", lines(#""at":[59.91,10.75]"#, #""at":"-12.05, -77.04""#)),
    ("--location y,x", "id,name,x,y\nn,Nowhere,1,\no,Oslo,10.75,59.91\nl,Lima,-77.04,-12.05"),
  ])
  func aLocationIsNamedOrGuessedAndStaysWithTheIndex(flags: String, file: String) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - \(flags)", input: file)
    let exported = await workspace.run("export @db").output
    #expect(!exported.contains(" + "))
    for again in [file, exported] {
      #expect(
        await workspace.run("index @db -", input: again).errors.contains("3 records unchanged"))
    }
    await workspace.run("index @db - --facet name")
    #expect(try await workspace.ids("'' --near=-12,-77") == "lon")
    #expect(try await workspace.ids("'' --near 59.9,10.7 --within 10") == "o")
  }

  @Test(arguments: [
    ("", "name,lat,long\nOslo,599,107"), ("", "name,start lat,end lon\nTrip,1.5,2.5"),
    ("", #"{"name":"Oslo","at":[59.91,10.75]}"#),
    ("--location ''", "name,lat,lon\nOslo,59.91,10.75"),
  ])
  func whatIsNotPlainlyALocationIsNone(flags: String, file: String) async throws {
    let workspace = try Workspace()
    await workspace.run("index @db - \(flags)", input: file)
    let info = try await workspace.run("info @db --json").object()
    #expect([info["records"], info["location"]] == [1, .null])
  }

  @Test func aPairThatIsNoPlaceIsNotedAndAFieldThatIsNoneIsRefused() async throws {
    let workspace = try Workspace()
    let table = "name,lat,lon\nOslo,59.91,10.75\nLima,-12,-77\nMars,200,0"
    #expect(
      await workspace.run("index @a -", input: table).errors.contains("input:4: '200 0' is not"))
    let run = await workspace.run("index @b - --location at", input: "name,at\nMars,far")
    #expect(run.status == 1 && run.errors.contains("is not a location"))
  }
}

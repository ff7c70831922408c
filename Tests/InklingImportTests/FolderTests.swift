import Foundation
import Inkling
import InklingImport
import Testing

struct FolderTests {
  /// Reads a folder called `notes` that holds `files`.
  private func read(_ files: [String: String]) throws -> (reader: DocumentReader, records: [Fields])
  {
    let root = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: root) }
    let notes = root.appending(path: "notes")
    try FileManager.default.createDirectory(
      at: notes.appending(path: "old"), withIntermediateDirectories: true)
    for (name, text) in files { try Data(text.utf8).write(to: notes.appending(path: name)) }
    let reader = try DocumentReader([.path(notes.path + "/")])
    return (reader, try reader.readAll().map(\.fields))
  }

  @Test func eachTextFileIsARecord() throws {
    let (reader, records) = try read([
      "a.md": "\u{FEFF}# Tea\r\n\r\nGreen\r\n", "b.MD": "--- \ntitle: \"Jam\" \nby: Al\n--- \nRed",
      "c.md": "Oil\n===\nOlive", "d.md": "## Plans\nNone", "old/plain.txt": "id,t\n1,x",
      ".hidden.md": "", "e.png": "", "f.json": "{}",
    ])
    #expect(
      records == [
        ["id": "notes/a.md", "title": "Tea", "body": "Green", "file": "a"],
        ["id": "notes/b.MD", "title": "Jam", "body": "Red", "file": "b", "by": "Al"],
        ["id": "notes/c.md", "title": "Oil", "body": "Olive", "file": "c"],
        ["id": "notes/d.md", "title": "d", "body": "## Plans\nNone"],
        ["id": "notes/old/plain.txt", "title": "plain", "body": "id,t\n1,x"],
      ])
    #expect(reader.roles.text == ["title", "body", "file", "tags", "by"])
    #expect(reader.notices.count == 1 && reader.notices[0].description.contains("skipped 2 files"))
  }

  static let frontMatter: [(String, Fields)] = [
    ("---\ntags:\n  - sea\n- 'old town'\n---", ["tags": ["sea", "old town"]]),
    ("---\ntags: [sea, old town]\n---", ["tags": ["sea", "old town"]]),
    ("---\nTags: sea, old town\n---", ["tags": ["sea", "old town"]]),
    ("---\ntags: '#sea #town'\naliases:\n---", ["tags": ["sea", "town"]]),
    ("+++\ntags = [\"sea\"]\ndraft = true\n+++", ["tags": ["sea"], "draft": true]),
    ("---\n# remark\nrank: 3\nzip: 01234\nv: 1.10\n---", ["rank": 3, "zip": "01234", "v": "1.10"]),
    ("---\nabout: >\n  Note: two\n  lines\n---", ["about": "Note: two lines"]),
    ("---\nby:\n  name: Al\n  site: https://a.example\n---", ["by": "Al https://a.example"]),
    ("---\nid: 7\nup: \"[[Home]]\"\n---", ["_id": 7, "up": "[[Home]]"]),
    ("---\nJust prose.\n---", ["body": "---\nJust prose.\n---\nText"]),
  ]

  @Test(arguments: frontMatter)
  func frontMatterBecomesFields(top: String, fields: Fields) throws {
    let own: Fields = ["id": "notes/a.md", "title": "a", "body": "Text"]
    #expect(try read(["a.md": top + "\nText"]).records == [own.merging(fields) { $1 }])
  }

  @Test func aFolderWithNoNotesIsReadAsItsDataFiles() throws {
    let files = ["b.json": #"[{"id":2,"t":"y"}]"#, "a.csv": "id,t\n1,x", "c.png": ""]
    #expect(try read(files).records == [["id": 1, "t": "x"], ["id": 2, "t": "y"]])
  }
}

import Foundation
import Inkling
import InklingImport
import InklingTerminal

/// `inkling info`
struct InfoCommand: Command {
  static let manual: Manual = Manual(
    name: "info", operands: "DB", summary: "Describe an index",
    details: "It prints the number of records, the fields' roles, the language and the size.",
    flags: [.json], examples: ["inkling info books.db", "inkling info books.db --json"])

  private let file: IndexFile
  private let printsJSON: Bool

  init(_ arguments: Arguments) throws {
    file = try arguments.indexFileAlone()
    printsJSON = arguments.has(.json)
  }

  func run(on console: Console) async throws {
    let settings = try await file.read(on: console) { try await IndexSettings(of: $0) }
    if printsJSON {
      try console.output.write(JSONWriter.text(of: Self.json(for: settings)) + "\n")
    } else {
      try console.output.print(Self.lines(for: settings))
    }
  }

  private static func json(for settings: IndexSettings) -> FieldValue {
    let info = settings.info
    let list = { (names: [String]) in FieldValue.list(names.map { .text($0) }) }
    return .object([
      "records": .integer(Int64(info.recordCount)),
      "id": settings.id.map { .text($0.fieldName) } ?? .null,
      "text": list(settings.text), "facets": list(settings.facets),
      "boost": settings.boost.map { .text($0) } ?? .null,
      "location": settings.location.map { .text($0) } ?? .null,
      "latin": list(settings.latin), "initials": list(settings.initials),
      "html": list(settings.fields(in: .html)), "markdown": list(settings.fields(in: .markdown)),
      "incomplete": list(info.incompleteFields), "locale": .text(info.locale.identifier),
      "rules": .text(info.textRules), "format": .integer(Int64(info.formatVersion)),
      "bytes": .integer(Int64(info.byteCount)),
    ])
  }

  private static func lines(for settings: IndexSettings) -> [StyledLine] {
    let info = settings.info
    let rows: KeyValuePairs<String, String?> = [
      "Records": info.recordCount.grouped,
      "Id": settings.id == .content ? "made from the content" : settings.id?.fieldName,
      "Text": settings.text.joined(separator: ", "),
      "Facets": settings.facets.joined(separator: ", "),
      "Boost": settings.boost,
      "Location": settings.location,
      "HTML": settings.fields(in: .html).joined(separator: ", "),
      "Markdown": settings.fields(in: .markdown).joined(separator: ", "),
      "Latin": settings.latin.joined(separator: ", "),
      "Initials": settings.initials.joined(separator: ", "),
      "Incomplete": info.incompleteFields.joined(separator: ", "),
      "Locale": info.locale.identifier,
      "Text rules": info.textRules,
      "Format": String(info.formatVersion),
      "Size": info.byteCount.megabytes,
    ]
    return rows.compactMap { label, value in
      guard let value, !value.isEmpty else { return nil }
      return StyledLine(label, style: .bold).fitted(to: 12) + StyledLine(value)
    }
  }
}

import Foundation
import Inkling
import InklingImport

/// The keystrokes with which someone looks for one record.
struct Trace: Decodable, Sendable {
  let style: String
  /// The id of the record.
  let target: String
  /// The field's text after each key.
  let keys: [String]

  /// Traces that type each record's title, in turn as it is and with two letters swapped.
  static func titles(of records: [SearchDocument]) -> [Trace] {
    records.enumerated().map { number, record in
      var letters = Array(record.title.lowercased())
      let isMistyped = number % 2 == 0 && letters.prefix(6).count(where: \.isLetter) == 6
      if isMistyped { letters.swapAt(2, 3) }
      let keys = letters.indices.map { String(letters[...$0]) }
      return Trace(style: isMistyped ? "typo" : "title", target: record.id, keys: keys)
    }
  }
}

/// Some records, the traces to replay against them, and the place for their index.
struct Corpus: Sendable {
  static let fields: [SearchField<SearchDocument>] = [
    .text("title"), .text("body"), .facet("kind"), .facet("tags"), .facet("length"),
    .boost("popularity"),
  ]

  let name: String
  let source: ImportSource
  let traces: [Trace]
  let indexURL: URL
  let conditions: Conditions

  init(folder: String, name: String, conditions: Conditions) throws {
    let file = { (ending: String) in URL(filePath: folder).appending(path: "\(name).\(ending)") }
    self.name = ([name] + conditions.labels).joined(separator: ".")
    self.conditions = conditions
    source = .path(file("jsonl").path)
    indexURL = file((conditions.labels + ["inkling"]).joined(separator: "."))
    let trace = file("trace.jsonl")
    guard FileManager.default.isReadableFile(atPath: trace.path) else {
      throw Options.UsageError(
        description: "\(trace.path) cannot be read. Benchmarks/compare makes it.")
    }
    traces = try Data(contentsOf: trace).split(separator: UInt8(ascii: "\n"))
      .map { try JSONDecoder().decode(Trace.self, from: $0) }
  }

  /// The bundled towns. Every fourth title is typed.
  init(sampleIn folder: URL, conditions: Conditions) throws {
    name = (["sample"] + conditions.labels).joined(separator: ".")
    self.conditions = conditions
    let towns = try Sample.documents()
    source = try .lines(
      of: towns.map { town in
        let length = town.fields["body", default: .null].description.unicodeScalars.count
        return town.fields.merging(["length": length.fieldValue]) { $1 }
      }, name: "the sample")
    indexURL = folder.appending(path: "sample.inkling")
    traces = Trace.titles(of: towns.spread(to: towns.count / 4))
  }

  func index(at url: URL) -> SearchIndex<SearchDocument> {
    var fields = Self.fields
    if conditions.isApp {
      fields[1] = .text("body", markup: .html)
      fields += [.facet("date"), .location("place")]
    }
    return SearchIndex(at: url, schema: SearchSchema(fields), options: conditions.options)
  }

  static func removeIndex(at url: URL) {
    for suffix in ["", "-wal", "-shm"] {
      try? FileManager.default.removeItem(atPath: url.path + suffix)
    }
  }
}

extension ImportSource {
  /// Records as JSON Lines in memory.
  static func lines(of records: [[String: FieldValue]], name: String) throws -> ImportSource {
    .bytes(try records.flatMap { try JSONEncoder().encode($0) + [UInt8(ascii: "\n")] }, name: name)
  }
}

extension Array {
  /// At most `count` elements, at even distances.
  func spread(to count: Int) -> [Element] {
    guard count < self.count else { return self }
    return (0..<count).map { self[$0 * self.count / count] }
  }
}

extension SearchDocument {
  var title: String { fields["title", default: .null].description }
}

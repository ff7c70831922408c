import Foundation
import Inkling
import InklingImport

/// How an index's records were read from their files. The library has no notion of that, so it is
/// kept in markers.
struct ImportMemory: Sendable, Hashable {
  /// The name of the id field. An empty one stands for ids made from the records' content.
  private static let idMarker: String = "inkling.id-field"
  /// Present if the id field was guessed.
  private static let guessMarker: String = "inkling.id-guessed"
  private static var listMarkers: [(String, WritableKeyPath<ImportMemory, [String]>)] {
    [
      ("inkling.list-fields", \.lists), ("inkling.searched-numbers", \.numbers),
      ("inkling.secret-fields", \.secrets),
    ]
  }

  /// Where ids come from, or `nil` if no import has said.
  var id: FieldRoles.Identity?
  /// The fields whose text is cut into lists.
  var lists: [String] = []
  /// The searched fields that hold numbers.
  var numbers: [String] = []
  /// The paths of the fields that are not shown among the hits.
  var secrets: [String] = []

  func store(in transaction: inout IndexTransaction<SearchDocument>) throws {
    let name = id.map { Data(($0 == .content ? "" : $0.fieldName).utf8) }
    transaction.setMarker(name, named: Self.idMarker)
    transaction.setMarker(
      id == id.map { .guessed($0.fieldName) } ? name : nil, named: Self.guessMarker)
    for (marker, property) in Self.listMarkers {
      let names = self[keyPath: property]
      transaction.setMarker(names.isEmpty ? nil : try JSONEncoder().encode(names), named: marker)
    }
  }
}

extension ImportMemory {
  init(of index: SearchIndex<SearchDocument>) async throws {
    let isGuessed = try await index.marker(named: Self.guessMarker) != nil
    id = try await index.marker(named: Self.idMarker).map { String(decoding: $0, as: UTF8.self) }
      .map { $0.isEmpty ? .content : isGuessed ? .guessed($0) : .field($0) }
    for (marker, property) in Self.listMarkers {
      guard let names = try await index.marker(named: marker) else { continue }
      self[keyPath: property] = try JSONDecoder().decode([String].self, from: names)
    }
  }
}

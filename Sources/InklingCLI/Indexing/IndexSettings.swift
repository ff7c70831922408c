import Foundation
import Inkling
import InklingImport

/// What an index was told when it was made, which later imports need not repeat.
struct IndexSettings: Sendable {
  /// The library has no notion of an id field, so its name is kept in a marker. An empty one stands
  /// for ids made from the records' content.
  private static let idMarker: String = "inkling.id-field"

  let info: IndexInfo
  /// Where ids come from, or `nil` if the index does not say, as when an app wrote it.
  let id: FieldRoles.Identity?

  var text: [String] { info.fields.filter(\.isText).map(\.name) }
  var facets: [String] { info.fields.filter { $0.isFacet && !$0.isBoost }.map(\.name) }
  var boost: String? { info.fields.first(where: \.isBoost)?.name }

  init(of index: SearchIndex<Document>) async throws {
    info = try await index.info()
    id = try await index.marker(named: Self.idMarker).map {
      $0.isEmpty ? .content : .field(String(decoding: $0, as: UTF8.self))
    }
  }

  static func store(_ id: FieldRoles.Identity, in index: SearchIndex<Document>) async throws {
    let name = id == .content ? "" : id.fieldName
    try await index.transaction { $0.setMarker(Data(name.utf8), named: idMarker) }
  }

  /// `options` with what they leave out taken from the index.
  func completing(_ options: ImportOptions) -> ImportOptions {
    var options = options
    options.id = options.id ?? id
    options.text = options.text ?? text
    options.facets = options.facets ?? facets
    options.boost = options.boost ?? boost ?? ""
    return options
  }
}

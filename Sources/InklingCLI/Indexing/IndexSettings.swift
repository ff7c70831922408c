import Inkling
import InklingImport

/// The settings of an existing index, which later imports need not repeat.
struct IndexSettings: Sendable {
  let info: SearchIndexInfo
  let memory: ImportMemory

  /// Where ids come from, or `nil` if the index does not say, as when an app wrote it.
  var id: FieldRoles.Identity? { memory.id }
  var text: [String] { info.fields.filter(\.isText).map(\.name) }
  var facets: [String] { info.fields.filter { $0.isFacet && !$0.isBoost }.map(\.name) }
  var latin: [String] { info.fields.filter(\.matchesLatinSpellings).map(\.name) }
  var initials: [String] { info.fields.filter(\.matchesInitials).map(\.name) }
  var boost: String? { info.fields.first(where: \.isBoost)?.name }
  var location: String? { info.fields.first(where: \.isLocation)?.name }

  func fields(in markup: TextMarkup) -> [String] {
    info.fields.filter { $0.markup == markup }.map(\.name)
  }

  /// A function that gives the fields of a record to show with a hit: the imported ones, without
  /// secrets.
  var shownFields: @Sendable (SearchDocument) -> [String: FieldValue] {
    { [secrets = Secrets(memory.secrets)] in
      secrets.removed(from: $0.importedFields(in: info.fields))
    }
  }

  init(of index: SearchIndex<SearchDocument>) async throws {
    info = try await index.info()
    memory = try await ImportMemory(of: index)
  }

  /// Whether an import would leave these settings as they are. If the index has no id field on
  /// record, as when an app wrote it, any id field agrees.
  func agree(with roles: FieldRoles, _ new: ImportMemory, _ request: ImportRequest) -> Bool {
    roles.areThose(of: self, spellings: request.spellings)
      && (request.locale ?? info.locale).identifier == info.locale.identifier
      && (id == nil || id == new.id) && memory.lists == new.lists && memory.numbers == new.numbers
  }

  /// `options` with what they leave out taken from the index.
  func completing(_ options: ImportOptions) -> ImportOptions {
    var options = options
    options.id = options.id ?? id
    options.text = options.text ?? text
    options.facets = options.facets ?? facets
    options.boost = options.boost ?? boost ?? ""
    options.location = options.location ?? location ?? ""
    options.lists = options.lists ?? memory.lists
    let named = options.markup.values.joined()
    for markup in TextMarkup.allCases where options.markup[markup] == nil {
      options.markup[markup] = fields(in: markup).filter { !named.contains($0) }
    }
    (options.history.text, options.history.numbers) = (text, memory.numbers)
    return options
  }
}

import Foundation
import InklingText

extension SearchHit {
  /// Creates a hit without an index, for a preview or a test of a view.
  ///
  /// Wherever the words of `text` are in the record, they are marked as a search would mark them.
  /// Typos are not.
  ///
  /// - Throws: What opening an index with the schema, or adding the record to it, would.
  public init(_ record: Record, schema: SearchSchema<Record>, matching text: String = "") throws {
    let locale = Locale.current.identifier
    let manifest = Manifest(
      fields: try schema.resolved(), locale: locale, rules: "", incompleteFields: [])
    let (layout, dictionaries) = (Layout(manifest, unicode: platformUnicode), Dictionaries([:]))
    let draft = try RecordCoder(schema: schema).draft(of: record)
    let stored = StoredRecord(
      number: 0, id: draft.id, serial: 0,
      bytes: PlainRecord(draft, layout: layout).packed(id: draft.id, with: dictionaries),
      layout: layout, dictionaries: dictionaries)
    let words = layout.withAnalyzer { ParsedQuery(text, analyzer: &$0) }.words
    let plan = Plan(
      ofTyped: words, in: try FieldScope(fields: nil, layout: layout), insideWords: true)
    let contents = PageContents(
      [Findings.Row(record: LoadedRecord(stored), closeness: .unlikely)],
      interpretation: Interpretation(text: text, plan: plan, layout: layout))
    guard let hit = SearchHit(row: 0, of: contents, schema: schema) else {
      throw SearchError.undecodable(id: draft.id, cause: "its id does not decode.")
    }
    self = hit
  }
}

extension SearchHit where Record: Searchable {
  /// Creates a hit without an index, with the record type's own schema.
  public init(_ record: Record, matching text: String = "") throws {
    try self.init(record, schema: Record.schema, matching: text)
  }
}

extension Highlight {
  /// Creates a highlight for a preview, from a text with its matches in brackets: `"A [Wiz]ard"`.
  public init(bracketed marked: String) {
    var (text, offsets, rest) = ("", [Range<Int>](), marked[...])
    while let open = rest.firstIndex(of: "["), let close = rest[open...].firstIndex(of: "]") {
      text += rest[..<open]
      let start = text.utf8.count
      text += rest[open..<close].dropFirst()
      if start < text.utf8.count { offsets.append(start..<text.utf8.count) }
      rest = rest[close...].dropFirst()
    }
    text += rest
    self.init(text: text, ranges: text.characterRanges(covering: offsets))
  }
}

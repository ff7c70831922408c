/// Reads the facets of one state of an index: their columns, and the texts behind their labels.
struct FacetReader {
  let layout: Layout
  let columns: ColumnReader
  let labels: LabelTable

  func column(ofField field: Int) throws -> Column<FacetChunk> { try columns[.facet(field)] }

  /// They are analysed again only after a commit that has changed the facet's labels.
  func words(ofField field: Int) throws -> LabelWords {
    try columns.cache.value(for: .labelWords(field: field), version: columns.generation) {
      (earlier: LabelWords?) in
      let texts = try labels.texts(ofField: field)
      return try earlier.flatMap { $0.texts == texts && $0.layout === layout ? $0 : nil }
        ?? LabelWords(of: texts, layout: layout)
    }
  }
}

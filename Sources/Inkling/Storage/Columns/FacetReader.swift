/// Reads the facets of one state of an index: their columns, and the texts behind their labels.
struct FacetReader {
  let layout: Layout
  let columns: ColumnReader
  let labels: LabelTable

  func column(ofField field: Int) throws -> Column<FacetChunk> { try columns[.facet(field)] }
}

/// Reads what orders the records of one state of an index by a field: the sort keys, and the values
/// where those cannot tell.
final class SortKeyReader {
  let facets: FacetReader
  let landmarks: LandmarkTable
  let records: RecordLoader

  init(facets: FacetReader, landmarks: LandmarkTable, records: RecordLoader) {
    (self.facets, self.landmarks, self.records) = (facets, landmarks, records)
  }
}

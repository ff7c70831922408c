extension Snapshot {
  /// The records that pass a filter, for a write to act on.
  ///
  /// Columns and labels are derived, and damage to them must not decide a write. So each record that
  /// they select is read, and must have the values that they say it has.
  func confirmedRecords(passing filter: SearchFilter) throws -> RecordSet {
    var checked: Set<Int> = []
    let condition = try Condition(filter, in: facets) {
      try labels.confirmedCode(of: $0, field: $1, checked: &checked)
    }
    let selected = try condition.select(from: records.numbers(), in: facets)
    let columns = try filter.fieldNames.map(layout.position(ofField:)).map {
      (field: $0, cells: ColumnWriter(.facet($0), table: self.columns))
    }
    for number in selected.numbers {
      let values = try records.record(number).values()
      for (field, cells) in columns {
        let due = try layout.scalars(of: values[field], at: field).map {
          try FacetValue($0) { try labels.code(of: $0, field: field) }
        }
        guard try cells.cell(of: number)?.map(Optional.some) == due else {
          throw SearchError.damaged("a column does not agree with the records")
        }
      }
    }
    return selected
  }
}

import InklingText

/// A page of results before it is given the type of its records.
struct Findings: Sendable {
  struct Row: Sendable {
    let record: LoadedRecord
    /// How close the match is, at the least.
    let closeness: Closeness
    /// Whether the record is known to have every word.
    var isComplete: Bool = true
    /// Its offset in the whole list.
    var position: Int = 0
    var group: FacetCount?
    var explanation: SearchExplanation?

    fileprivate var byteCount: Int { record.stored.bytes.count + 128 }
  }

  let rows: [Row]
  /// The number of rows before these. Past the end of the list, that is less than the offset.
  let skipped: Int
  let topRows: [Row]
  let total: Int
  let isTotalExact: Bool
  let hasMore: Bool
  /// The state of the index that they were found in.
  let revision: Int64
  let interpretation: Interpretation
  let misspelling: Misspelling?

  var byteCount: Int { rows.reduce(topRows.reduce(0) { $0 + $1.byteCount }) { $0 + $1.byteCount } }
}

/// What a query's text may have been meant as. A record is searched for the spelling only if
/// that is asked for.
struct Misspelling: Sendable {
  private let spell: @Sendable () -> String?

  init(_ spell: @escaping @Sendable () -> String?) { self.spell = spell }

  var correction: String? { spell() }
}

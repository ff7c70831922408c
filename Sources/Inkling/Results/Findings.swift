import InklingText

/// A page of results before it is given the type of its records.
struct Findings: Sendable {
  struct Row: Sendable {
    let record: StoredRecord
    /// How close the match is, if the way that it was found tells.
    let closeness: Closeness?
  }

  let rows: [Row]
  let total: Int
  let isTotalExact: Bool
  let hasMore: Bool
  let interpretation: Interpretation
}

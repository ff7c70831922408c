import InklingText

/// What the rules so far have found out about how some records match.
struct Fit {
  /// How closely they match.
  var closeness: Closeness
  /// Whether they are known to have every word.
  var isComplete: Bool = true
  /// Where they are known to have every word.
  var place: Place = .anywhere

  /// How closely they have every word, if they are known to.
  var limit: Closeness? { isComplete ? closeness : nil }
}

/// Records that the rules so far cannot tell apart.
struct Bucket {
  var records: RecordSet
  var fit: Fit = Fit(closeness: .asTyped)

  /// Some of the records, as a bucket of their own.
  func narrowed(to records: RecordSet) -> Bucket { Bucket(records: records, fit: fit) }
}

extension Bucket {
  init(records: RecordSet, closeness: Closeness, isComplete: Bool = true) {
    self.init(records: records, fit: Fit(closeness: closeness, isComplete: isComplete))
  }
}

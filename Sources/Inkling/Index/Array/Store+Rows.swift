extension Store {
  /// Creates a store in memory that knows no type of record. No other process can write to it.
  init(inMemoryWith fields: Result<[FieldInfo], SearchError>) {
    var options = SearchIndexOptions(refreshInterval: nil, purgesOnClose: false)
    // Save no sets. They help a search that needs only one page of hits, but an array's search
    // lists every match.
    options.tuning.broadCost = .max
    self.init(url: nil, options: options, fields: fields.map { $0 }, redraft: nil)
  }
}

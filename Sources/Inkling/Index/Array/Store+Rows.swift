extension Store {
  /// Creates a store in memory that knows no type of record. No other process can write to it.
  init(inMemoryWith fields: Result<[FieldInfo], SearchError>) {
    var options = SearchIndexOptions(refreshInterval: nil, purgesOnClose: false)
    // A saved set lets a page skip most of a broad term's records, and an array lists them all.
    options.tuning.broadCost = .max
    self.init(url: nil, options: options, fields: fields.map { $0 }, redraft: nil)
  }
}

/// The array, and its matches.
extension SearchModel {
  /// The array that is searched. Set it whenever the array, or a searched property of an object in
  /// it, has changed. A model of an index has no array, and ignores this.
  ///
  /// - Complexity: It returns at once. The fields of every record are then read on the main actor,
  ///   a few at a time, and only the records that have changed are indexed.
  public var records: [Record] {
    get { array?.records ?? [] }
    set {
      array?.records = newValue
      inputDidChange()
    }
  }

  /// All the ``records`` that match, the best first. Equally good ones are in the array's order.
  ///
  /// With nothing to search for, this is the whole array, with no delay. Otherwise the previous
  /// matches stay until new ones replace them.
  ///
  /// The matches include every record with a text field in which `localizedCaseInsensitiveContains`
  /// finds the text, even while the array is being indexed.
  public var matches: [Record] { array?.shown.records ?? [] }

  /// The ``matches`` divided into their groups. It is empty without a
  /// ``SearchConfiguration/grouping``.
  ///
  /// - Complexity: Linear in the number of matches.
  public var matchSections: [MatchSection<Record>] {
    array?.shown.sections(labelledBy: configuration.label) ?? []
  }

  /// A property of one of the ``matches`` as text, with what matched marked. The elements of a list
  /// are joined by commas. A property that is not searched has no marks.
  ///
  /// ```swift
  /// Text(search.highlight(\.name, of: recipe).attributed)
  /// ```
  ///
  /// - Complexity: Linear in the length of the record's text fields, at each call.
  public func highlight(_ property: KeyPath<Record, some FieldConvertible>, of record: Record)
    -> Highlight
  {
    array?.indexer.reader.position(of: property).flatMap { array?.highlight(record, at: $0) }
      ?? Highlight(unmarked: record[keyPath: property].fieldValue)
  }

  /// The first text field of one of the ``matches``, with what matched marked. For an array of
  /// strings, that is the string.
  ///
  /// - Complexity: Linear in the length of the record's text fields, at each call.
  public func highlight(of record: Record) -> Highlight {
    array?.highlight(record, at: 0) ?? Highlight(unmarked: .null)
  }
}

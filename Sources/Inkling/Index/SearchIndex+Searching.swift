extension SearchIndex {
  /// Finds the records that match a text. Any text is a valid query, and an empty one lists all.
  ///
  /// ```swift
  /// let page = try await library.search("wizzard earths") { $0.genre == .fantasy }
  /// ```
  ///
  /// For the other options of a query, use ``search(_:)``.
  ///
  /// - Throws: What ``search(_:)`` does.
  /// - Complexity: That of ``search(_:)``.
  public nonisolated(nonsending) func search(
    _ text: String, order: SearchOrder = .typing, offset: Int = 0, limit: Int = 20,
    where condition: (FilterFields<Record>) -> SearchFilter = { _ in .all }
  ) async throws -> SearchPage<Record> {
    try await search(
      SearchQuery(text, filter: filter(condition), order: order, offset: offset, limit: limit))
  }

  /// Finds the records that match a text, with properties in place of the names of fields.
  ///
  /// ```swift
  /// try await library.search("wiz", order: .descending(\.year), countedFacets: [\.genre])
  /// ```
  ///
  /// - Throws: What ``search(_:)`` does.
  /// - Complexity: That of ``search(_:)``.
  @_disfavoredOverload
  public nonisolated(nonsending) func search(
    _ text: String, order: PropertyOrder<Record> = .typing, offset: Int = 0, limit: Int = 20,
    fields: [PartialKeyPath<Record>]? = nil, countedFacets: [PartialKeyPath<Record>]? = nil,
    where condition: (FilterFields<Record>) -> SearchFilter = { _ in .all }
  ) async throws -> SearchPage<Record> {
    try await search(
      SearchQuery(
        text, filter: filter(condition), order: order.resolve(coder.schema), offset: offset,
        limit: limit, fields: fields?.map(name), countedFacets: countedFacets?.map(name)))
  }

  /// Answers a query, with hits and counts from one state of the index.
  ///
  /// - Throws: What any read does, ``SearchError/Code/unknownField``,
  ///   ``SearchError/Code/invalidQuery``, and ``SearchError/Code/limitExceeded`` for too long a
  ///   text or too deep a filter.
  /// - Complexity: It combines a few sets of records for each word, and ranks only as far as the
  ///   page's end. Counts and groups add a pass over the matches, and relevance may score them all.
  ///   A ``session()`` reuses work from one keystroke to the next.
  public func search(_ query: SearchQuery) async throws -> SearchPage<Record> {
    try await store.pool.read(query.wantsCounts ? .background : .interactive) {
      try page(for: query, in: $0, cache: nil)
    }
  }

  /// The offset at which `value` would be among a query's hits, as an A to Z index needs.
  ///
  /// That is the offset of the first hit that does not sort before the value. Promoted hits at the
  /// start of the list are skipped.
  ///
  /// - Throws: ``SearchError/Code/invalidQuery`` if the query is grouped, or if its order does not
  ///   begin with a field.
  /// - Complexity: One pass over the matches.
  public nonisolated(nonsending) func offset(of value: some FieldConvertible, in query: SearchQuery)
    async throws -> Int
  {
    let value = value.fieldValue
    return try await store.pool.read { try Search(query, in: $0).offset(of: value) }
  }

  /// The name of a property's field, for use where a query or a scope takes field names.
  public nonisolated func name(of property: PartialKeyPath<Record>) -> String {
    coder.schema.name(of: property)
  }

  /// Builds a filter from the record's properties.
  public nonisolated func filter(_ condition: (FilterFields<Record>) -> SearchFilter)
    -> SearchFilter
  {
    condition(FilterFields(schema: coder.schema))
  }

  /// Starts a session, for the keystrokes of one search field.
  public nonisolated func session() -> SearchSession<Record> { SearchSession(index: self) }

  nonisolated func page(
    for query: SearchQuery, in snapshot: Snapshot, cache: SessionCache?,
    beforeCounting preview: (SearchPage<Record>) -> Void = { _ in }
  ) throws -> SearchPage<Record> {
    let start = ContinuousClock.now
    let search = try Search(query, in: snapshot, cache: cache)
    var page = SearchPage(try search.findings(), for: query, schema: coder.schema)
    if query.wantsCounts {
      preview(page)
      page.add(try search.counts())
    }
    store.context.report(.search, since: start, recordCount: page.hits.count)
    return page
  }
}

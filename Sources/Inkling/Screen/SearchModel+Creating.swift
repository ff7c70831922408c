/// Models that list the ``matches`` of an array, and store nothing of its records.
extension SearchModel {
  /// Creates a model that searches some properties of an array's elements.
  ///
  /// ```swift
  /// SearchModel(recipes, by: \.name, \.ingredients)
  /// ```
  ///
  /// - Parameters:
  ///   - records: The array. Its elements need not conform to anything.
  ///   - title: The property in which a match counts most.
  ///   - others: Further properties to search.
  ///   - configuration: Everything else about how the model behaves.
  public convenience init<Title: FieldConvertible, each Other: FieldConvertible>(
    _ records: [Record], by title: KeyPath<Record, Title>,
    _ others: repeat KeyPath<Record, each Other>,
    configuration: SearchConfiguration = SearchConfiguration()
  ) {
    var properties = [RowReader.Property(title)]
    for other in repeat each others { properties.append(RowReader.Property(other)) }
    self.init(records, reader: RowReader(texts: properties), configuration: configuration)
  }

  /// Creates a model that searches an array of strings.
  public convenience init(
    _ records: [String], configuration: SearchConfiguration = SearchConfiguration()
  ) where Record == String {
    self.init(records, by: \.self, configuration: configuration)
  }

  /// Creates a model that searches an array by a schema, whose facets give scopes, tokens and
  /// sections.
  ///
  /// - Parameters:
  ///   - records: The array. Its elements need not conform to anything.
  ///   - schema: The fields to search, to filter by and to rank by.
  ///   - scopes: A facet that has a scope for each of its values.
  ///   - tokens: The facets whose values are suggested as tokens.
  ///   - configuration: Everything else about how the model behaves.
  public convenience init(
    _ records: [Record], by schema: SearchSchema<Record>, scopes: PartialKeyPath<Record>? = nil,
    tokens: PartialKeyPath<Record>..., configuration: SearchConfiguration = SearchConfiguration()
  ) {
    self.init(
      records, reader: RowReader(schema),
      configuration: configuration.adding(scopes: scopes, tokens: tokens, of: schema))
  }

  private convenience init(
    _ records: [Record], reader: RowReader<Record>, configuration: SearchConfiguration
  ) {
    let store = Store(inMemoryWith: reader.fields)
    self.init(
      store: store, loader: nil,
      array: ArraySearch(ArrayIndexer(records, reader: reader, drafting: nil, store: store)),
      configuration: configuration)
  }
}

/// Models that list the ``hits`` of an index.
extension SearchModel where Record: Identifiable & SendableMetatype, Record.ID: Codable & Sendable {
  /// Creates a model for an index, which then opens in the background.
  ///
  /// - Parameters:
  ///   - index: The index to search.
  ///   - scopes: A facet that has a scope for each of its values.
  ///   - tokens: The facets whose values are suggested as tokens.
  ///   - configuration: Everything else about how the model behaves.
  public convenience init(
    _ index: SearchIndex<Record>, scopes: PartialKeyPath<Record>? = nil,
    tokens: PartialKeyPath<Record>..., configuration: SearchConfiguration = SearchConfiguration()
  ) {
    self.init(index, holding: nil, scopes: scopes, tokens: tokens, configuration: configuration)
  }

  /// Creates a model that stores an array in an ``index`` in memory. It has both ``hits`` and
  /// ``matches``. If you need only the matches, ``init(_:by:scopes:tokens:configuration:)`` costs
  /// less.
  public convenience init(
    _ records: [Record], schema: SearchSchema<Record>, scopes: PartialKeyPath<Record>? = nil,
    tokens: PartialKeyPath<Record>..., configuration: SearchConfiguration = SearchConfiguration()
  ) {
    self.init(
      .inMemory(schema: schema), holding: records, scopes: scopes, tokens: tokens,
      configuration: configuration)
  }

  /// Creates a model that stores an array in an ``index`` in memory, with the record type's own
  /// schema. It has both ``hits`` and ``matches``.
  public convenience init(
    _ records: [Record], scopes: PartialKeyPath<Record>? = nil, tokens: PartialKeyPath<Record>...,
    configuration: SearchConfiguration = SearchConfiguration()
  ) where Record: Searchable {
    self.init(
      .inMemory(), holding: records, scopes: scopes, tokens: tokens, configuration: configuration)
  }

  private convenience init(
    _ index: SearchIndex<Record>, holding records: [Record]?, scopes: PartialKeyPath<Record>?,
    tokens: [PartialKeyPath<Record>], configuration: SearchConfiguration
  ) {
    let (coder, store) = (index.coder, index.store)
    let indexer = records.map {
      ArrayIndexer($0, reader: RowReader(coder.schema), drafting: coder.draft, store: store)
    }
    let loader = HitLoader(index: index)
    self.init(
      store: store, loader: loader, array: indexer.map { ArraySearch($0, after: loader.works) },
      configuration: configuration.adding(scopes: scopes, tokens: tokens, of: coder.schema))
  }
}

extension SearchConfiguration {
  fileprivate func adding<Record>(
    scopes: PartialKeyPath<Record>?, tokens: [PartialKeyPath<Record>],
    of schema: SearchSchema<Record>
  ) -> SearchConfiguration {
    var configuration = self
    configuration.scopeFacet = scopes.map(schema.name) ?? scopeFacet
    configuration.tokenFacets = (tokens.map(schema.name) + tokenFacets).uniqued()
    return configuration
  }
}

extension SearchQuery: Codable {
  private enum CodingKeys: CodingKey {
    case text, filter, order, offset, limit, fields, allowsTypos, countedFacets
    case promoted, grouping, explainsHits, leniency, synonyms, partialMatches
    case facetValueLimit, histograms, operators, timeZone, now
  }

  /// Decodes a query. Missing properties take their defaults, so a query that an earlier release
  /// saved still decodes.
  public init(from decoder: any Decoder) throws {
    self.init()
    let container = try decoder.container(keyedBy: CodingKeys.self)
    func read<Value: Decodable>(_ value: inout Value, _ key: CodingKeys) throws {
      if container.contains(key) { value = try container.decode(Value.self, forKey: key) }
    }
    try read(&text, .text)
    try read(&filter, .filter)
    try read(&order, .order)
    try read(&offset, .offset)
    try read(&limit, .limit)
    try read(&fields, .fields)
    try read(&allowsTypos, .allowsTypos)
    try read(&countedFacets, .countedFacets)
    try read(&promoted, .promoted)
    try read(&grouping, .grouping)
    try read(&explainsHits, .explainsHits)
    try read(&leniency, .leniency)
    try read(&synonyms, .synonyms)
    try read(&partialMatches, .partialMatches)
    try read(&facetValueLimit, .facetValueLimit)
    try read(&histograms, .histograms)
    try read(&operators, .operators)
    try read(&timeZone, .timeZone)
    try read(&now, .now)
  }

  /// Encodes the query.
  public func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(text, forKey: .text)
    try container.encode(filter, forKey: .filter)
    try container.encode(order, forKey: .order)
    try container.encode(offset, forKey: .offset)
    try container.encode(limit, forKey: .limit)
    try container.encodeIfPresent(fields, forKey: .fields)
    try container.encode(allowsTypos, forKey: .allowsTypos)
    try container.encodeIfPresent(countedFacets, forKey: .countedFacets)
    try container.encodeIfPresent(promoted, forKey: .promoted)
    try container.encodeIfPresent(grouping, forKey: .grouping)
    try container.encode(explainsHits, forKey: .explainsHits)
    try container.encodeIfPresent(leniency, forKey: .leniency)
    try container.encode(synonyms, forKey: .synonyms)
    try container.encode(partialMatches, forKey: .partialMatches)
    try container.encodeIfPresent(facetValueLimit, forKey: .facetValueLimit)
    try container.encode(histograms, forKey: .histograms)
    try container.encode(operators, forKey: .operators)
    try container.encodeIfPresent(timeZone, forKey: .timeZone)
    try container.encodeIfPresent(now, forKey: .now)
  }
}

extension SearchOrder: Codable {
  /// A key as it is saved. The names of these cases and labels are a stored format.
  private enum SavedKey: Codable {
    case typing, relevance
    case field(name: String, isAscending: Bool)
    case distance(name: String, from: SearchLocation)
    case recent(name: String, halfLife: Double)
  }

  /// Decodes an order from a list of keys.
  public init(from decoder: any Decoder) throws {
    let orders: [SearchOrder] = try [SavedKey](from: decoder).map {
      switch $0 {
      case .typing: .typing
      case .relevance: .relevance
      case .field(let name, let isAscending): isAscending ? .ascending(name) : .descending(name)
      case .distance(let name, let origin): .nearest(name, to: origin)
      case .recent(let name, let halfLife): .recent(name, halfLife: halfLife)
      }
    }
    self = orders.reduce(orders.first ?? .typing) { $0.then($1) }
  }

  /// Encodes the order as a list of keys.
  public func encode(to encoder: any Encoder) throws {
    let saved: [SavedKey] = keys.map {
      switch $0 {
      case .typing: .typing
      case .relevance: .relevance
      case .field(let name, let isAscending): .field(name: name, isAscending: isAscending)
      case .distance(let name, let origin): .distance(name: name, from: origin)
      case .recent(let name, let halfLife): .recent(name: name, halfLife: halfLife)
      }
    }
    try saved.encode(to: encoder)
  }
}

import Foundation

/// Everything that a search asks for.
public struct SearchQuery: Sendable, Hashable {
  /// What is in the search field. All of its words must match, and any may be unfinished.
  /// `"Quoted words"` must be adjacent, and a `-word` must be absent. `field:value` names a
  /// field, and `OR` stands between two words of which one is enough.
  public var text: String
  /// The condition that records must pass.
  public var filter: SearchFilter
  /// The order of the hits.
  public var order: SearchOrder
  /// The number of hits to skip.
  public var offset: Int
  /// The most hits to return.
  public var limit: Int
  /// The names of the text fields to search, or `nil` for all.
  public var fields: [String]?
  /// Whether typos are forgiven, in the fields that allow it.
  public var allowsTypos: Bool
  /// The other ways in which a word may match loosely. `nil` means ``Leniency/all`` if
  /// ``allowsTypos`` is on, and ``Leniency/spellings`` if it is off.
  public var leniency: Leniency?
  /// The words and phrases that find each other.
  public var synonyms: Synonyms
  /// When records that lack some of the words are listed. The order by relevance always lists them.
  public var partialMatches: PartialMatches
  /// The names of the facets to count. Any list, even an empty one, also makes the total exact.
  /// Counting visits every match, so it costs more than finding a page.
  public var countedFacets: [String]?
  /// The most values that are listed for each counted facet, or `nil` for all.
  public var facetValueLimit: Int?
  /// The facets of numbers or dates to make a ``FacetHistogram`` of, each with its number of bins.
  /// That visits every match, as counting does.
  public var histograms: [String: Int] = [:]
  /// A filter for the records to list first, such as pinned ones.
  ///
  /// In the typing order, they come first among the matches that are equally close to the text. In
  /// the order by relevance, they come first only if they have every word as typed. In a field's
  /// order, matches are divided into those that need no guess, likely guesses and other guesses,
  /// and promoted records lead each part.
  public var promoted: SearchFilter?
  /// How the hits are grouped, if they are. Grouping visits every match, as counting does.
  public var grouping: SearchGrouping?
  /// Whether each hit gets a ``SearchHit/explanation``. That needs each hit's whole record to be
  /// read.
  public var explainsHits: Bool
  /// The operators that the text may use.
  public var operators: SearchOperators = .all
  /// The time zone in which dates in the text are read, or `nil` for the user's.
  public var timeZone: TimeZone?
  /// The time from which `today`, `>7d` and the order of recent matches are reckoned, or `nil` for
  /// the present. Set it to make an answer repeatable.
  public var now: Date?

  /// Creates a query.
  public init(
    _ text: String = "", filter: SearchFilter = .all, order: SearchOrder = .typing,
    offset: Int = 0, limit: Int = 20, fields: [String]? = nil, allowsTypos: Bool = true,
    leniency: Leniency? = nil, synonyms: Synonyms = Synonyms(),
    partialMatches: PartialMatches = .never, countedFacets: [String]? = nil,
    promoted: SearchFilter? = nil, grouping: SearchGrouping? = nil, explainsHits: Bool = false
  ) {
    self.text = text
    self.filter = filter
    self.order = order
    self.offset = offset
    self.limit = limit
    self.fields = fields
    self.allowsTypos = allowsTypos
    self.leniency = leniency
    self.synonyms = synonyms
    self.partialMatches = partialMatches
    self.countedFacets = countedFacets
    self.promoted = promoted
    self.grouping = grouping
    self.explainsHits = explainsHits
  }

  var effectiveLeniency: Leniency { leniency ?? (allowsTypos ? .all : .spellings) }
  package var wantsCounts: Bool { countedFacets != nil || !histograms.isEmpty }

  /// The place that hits are measured from: that of the order, or else the centre of a radius.
  var origin: (field: String, location: SearchLocation)? {
    for case .distance(let field, let origin) in order.keys { return (field, origin) }
    for case .field(let field, .isWithin(_, let centre)) in filter.conjuncts.lazy.map(\.node) {
      return (field, centre)
    }
    return nil
  }

  /// Throws if the paging, the counted facets or the histograms are invalid. Counts run after the
  /// hits, but are checked here so that a session fails before it delivers any hits.
  func validate(against layout: Layout) throws {
    guard offset >= 0, limit >= 0, facetValueLimit ?? 0 >= 0 else {
      throw SearchError.negativePaging
    }
    for name in countedFacets ?? [] { _ = try layout.position(ofFacet: name) }
    for (name, bins) in histograms {
      _ = try layout.position(ofFacet: name)
      guard (1...SearchLimits.histogramBins).contains(bins) else { throw SearchError.invalidBins }
    }
  }
}

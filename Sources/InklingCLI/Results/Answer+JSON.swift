import Dispatch
import Inkling
import InklingImport

extension Answer {
  /// What stands in for an answer where a program waits for one line to each search.
  static func json(for error: SearchError) -> String {
    JSONWriter.text(
      of: .object([
        "error": .text(error.description), "hits": [], "total": 0, "exact": false,
        "counts": .object([:]), "milliseconds": 0,
      ]))
  }

  /// The answer as one line of JSON, with its line end.
  func json() throws -> [UInt8] {
    let counts = (page.counts ?? [:]).mapValues { counts in
      // The number 1 and the text "1" are different values with the same key.
      let pairs = counts.map { ($0.value.description, Int64($0.count)) }
      return FieldValue.object(Dictionary(pairs, uniquingKeysWith: +).mapValues { .integer($0) })
    }
    var line = Array("{".utf8)
    if let correction = page.correction {
      line += #""correction":"#.utf8 + JSONWriter.bytes(of: .text(correction)) + ",".utf8
    }
    line += #""counts":"#.utf8 + JSONWriter.bytes(of: .object(counts))
    line += #","exact":\#(page.isTotalExact)"#.utf8
    if let histograms = page.histograms, !histograms.isEmpty {
      line +=
        #","histograms":"#.utf8 + JSONWriter.bytes(of: .object(histograms.mapValues(Self.json)))
    }
    line += #","hits":["#.utf8
    for (number, hit) in try hitsAsJSON().enumerated() {
      if number > 0 { line += ",".utf8 }
      line += hit
    }
    line += #"],"milliseconds":\#(duration.milliseconds),"total":\#(page.total)}\#n"#.utf8
    return line
  }

  /// Unpacking and highlighting whole records takes longer than finding them, so all cores help.
  private func hitsAsJSON() throws -> [[UInt8]] {
    let results = Shared([Result<[UInt8], any Error>](repeating: .success([]), count: titles.count))
    DispatchQueue.concurrentPerform(iterations: titles.count) { number in
      let result = Result {
        JSONWriter.bytes(of: try json(for: page.hits[number], title: titles[number]))
      }
      results.withLock { $0[number] = result }
    }
    return try results.withLock { try $0.map { try $0.get() } }
  }

  private func json(for hit: SearchHit<SearchDocument>, title: Highlight) throws -> FieldValue {
    func json(_ ranges: [Range<Int>]) -> FieldValue {
      .list(ranges.map { [.integer(Int64($0.lowerBound)), .integer(Int64($0.upperBound))] })
    }
    var (highlights, plain) = ([String: FieldValue](), [String: FieldValue]())
    for (position, field) in fields.enumerated() where field.isText {
      let highlight = position == 0 ? title : hit.highlight(field.name)
      var ranges = highlight.utf8Ranges
      if let markup = field.markup {
        plain[field.name] = .object(["text": .text(highlight.text), "highlights": json(ranges)])
        ranges = markup.storedRanges(of: ranges, in: hit[field.name])
      }
      if !ranges.isEmpty { highlights[field.name] = json(ranges) }
    }
    var members: [String: FieldValue] = [
      "id": .text(hit.id), "record": .object(settings.shownFields(try hit.record())),
      "highlights": .object(highlights), "missing": .list(hit.missingWords.map { .text($0) }),
    ]
    members["plain"] = plain.isEmpty ? nil : .object(plain)
    members["group"] = hit.group.map {
      .object(["value": $0.value, "count": .integer(Int64($0.count))])
    }
    members["distance"] = hit.distance.map { .number($0.rounded() / 1_000) }
    members["explanation"] = hit.explanation.map(Self.json)
    return .object(members)
  }

  private static func json(for histogram: FacetHistogram) -> FieldValue {
    let bins: [FieldValue] = histogram.bins.map {
      .object(["from": $0.lowerBound, "to": $0.upperBound, "count": .integer(Int64($0.count))])
    }
    return .object(["least": histogram.least, "greatest": histogram.greatest, "bins": .list(bins)])
  }

  private static func json(for explanation: SearchExplanation) -> FieldValue {
    let words: [FieldValue] = explanation.words.map {
      .object([
        "typed": .text($0.typed), "match": .text($0.match), "found": $0.found.fieldValue,
        "field": $0.field.fieldValue,
      ])
    }
    let steps: [FieldValue] = explanation.steps.map {
      .object(["rule": .text($0.rule), "bucket": .text($0.bucket)])
    }
    return .object(["words": .list(words), "steps": .list(steps)])
  }
}

import Foundation
import Inkling
import InklingREPL
import InklingTerminal

extension Answer {
  private static let pipeColumns: Int = 120

  /// The answer for a person to read. On a terminal, each line fits in `columns`.
  func lines(columns: Int?) -> [StyledLine] {
    let width = columns ?? Self.pipeColumns
    let margin = String(page.hits.isEmpty ? 0 : page.query.offset + page.hits.count).count + 2
    let room = max(width - margin - 2, 20)
    let hits = page.hits.enumerated().flatMap { number, hit in
      let rank = StyledLine("\(page.query.offset + number + 1).", style: .dim).fitted(to: margin)
      return groupHeading(at: number) + [
        rank + heading(of: hit, title: titles[number], length: room)
      ]
        + details(of: hit, length: room).map { StyledLine("").fitted(to: margin) + $0 }
    }
    let hint = page.correction.map { "Did you mean " + StyledLine($0, style: .bold) + "?" }
    let blocks = [
      [hint].compactMap(\.self), hits.map { $0.truncated(to: columns ?? .max) },
      counts(width: width), [summary],
    ]
    return Array(blocks.filter { !$0.isEmpty }.joined(separator: [""]))
  }

  private var summary: StyledLine {
    let matches = page.total.counting("match", plural: "matches")
    let total = page.isTotalExact ? matches : "At least \(matches)"
    let next = page.query.offset + page.hits.count
    let more = page.hasMore && !page.hits.isEmpty ? " For more, pass --offset \(next)." : ""
    let time = String(format: "%.1f", duration.milliseconds)
    return StyledLine(
      "\(page.total == 0 ? "No matches" : total) in \(time) ms.\(more)", style: .dim)
  }

  /// What goes above a hit that is the first of its group on this page.
  private func groupHeading(at number: Int) -> [StyledLine] {
    guard let field = page.query.grouping?.field, let group = page.hits[number].group,
      number == 0 || page.hits[number - 1].group != group
    else { return [] }
    let name = group.value == .null ? "No \(field)" : "\(field): \(group.value)"
    let count = group.count.counting("match", plural: "matches")
    return (number == 0 ? [] : [""])
      + [StyledLine(name, style: .bold) + StyledLine("  \(count)", style: .dim)]
  }

  private func details(of hit: SearchHit<SearchDocument>, length: Int) -> [StyledLine] {
    let explanation = hit.explanation?.description.split(separator: "\n") ?? []
    return [excerpt(of: hit, length: length), hit.missingNote].compactMap(\.self)
      + explanation.map { StyledLine($0, style: .dim) }
  }

  private func heading(of hit: SearchHit<SearchDocument>, title: Highlight, length: Int)
    -> StyledLine
  {
    let facets = fields.dropFirst().filter(\.isFacet).compactMap { field in
      hit[field.name].description.isEmpty ? nil : "\(field.name): \(hit[field.name])"
    }
    let distance = hit.distance.map { [String(format: "%.1f km", $0 / 1_000)] } ?? []
    let title = title.snippet(length: length)
    return StyledLine(title.text, highlighting: title.ranges, style: .bold) + "  "
      + StyledLine(hit.id, style: .cyan)
      + StyledLine((distance + facets).map { "  \($0)" }.joined(), style: .dim)
  }

  /// The best stretch of the field that has the most matched text, or of the first that has any text.
  private func excerpt(of hit: SearchHit<SearchDocument>, length: Int) -> StyledLine? {
    // The heading has the facets already.
    let bodies = fields.dropFirst().filter(\.isText).compactMap { field in
      let body = hit.highlight(field.name)
      return body.text.isEmpty || (field.isFacet && body.ranges.isEmpty) ? nil : body
    }
    let matched = { (body: Highlight) in body.utf8Ranges.reduce(0) { $0 + $1.count } }
    return bodies.max { matched($0) < matched($1) }?.line(fitting: length + 2)
  }

  private func counts(width: Int) -> [StyledLine] {
    func end(_ value: FieldValue) -> String {
      if case .number(let number) = value { String(format: "%.10g", number) } else { "\(value)" }
    }
    let values = (page.counts ?? [:]).mapValues {
      $0.map { (value: "\($0.value)", count: $0.count) }
    }
    let bins = (page.histograms ?? [:]).mapValues {
      $0.bins.map { (value: "\(end($0.lowerBound)) to \(end($0.upperBound))", count: $0.count) }
    }
    return [values, bins].flatMap { $0.sorted { $0.key < $1.key } }.flatMap { name, counts in
      let digits = counts.reduce(0) { max($0, $1.count.grouped.count) }
      return [StyledLine("\(name):", style: .bold)]
        + counts.map {
          let padding = String(repeating: " ", count: digits - $0.count.grouped.count)
          return StyledLine("  \(padding)\($0.count.grouped)  \($0.value)").truncated(to: width)
        }
    }
  }
}

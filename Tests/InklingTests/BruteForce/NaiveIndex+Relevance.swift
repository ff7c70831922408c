import Foundation
import InklingText

/// BM25 as the textbooks have it, over every record.
extension NaiveIndex {
  struct Score {
    /// Which of the classes that are ranked one after another the record is in.
    let tier: Int
    let value: Double

    func precedes(_ other: Score) -> Bool { (tier, -value) < (other.tier, -other.value) }

    func isClose(to other: Score) -> Bool { tier == other.tier && abs(value - other.value) < 1e-9 }
  }

  /// A word as it is scored.
  private struct Term {
    let ways: [Way]
    /// How often a record has it in each field.
    let counts: (Entry) -> [Int]

    func isIn(_ entry: Entry) -> Bool { counts(entry).max() != 0 }
  }

  /// The score of each match, by id.
  func scores(for request: Request) async throws -> [Int: Score] {
    let wants = try await wants(of: request)
    let best = zip(request.clauses, wants).map { bestTerm(for: $1, in: $0, of: request) }
    let looser = [Closeness.inflected, .likely, .unlikely].map { limit in
      wants.map { presence(of: $0, upTo: limit, in: request.fields) }
    }
    var scores: [Int: Score] = [:]
    for (tier, terms) in ([best] + looser).enumerated() {
      let rarities = terms.map(rarity)
      for entry in admitted(by: request)
      where scores[entry.item.id] == nil && terms.contains(where: { $0.isIn(entry) }) {
        var value = zip(terms, rarities).reduce(0) {
          $0 + $1.1 * saturated($1.0.counts(entry), in: entry)
        }
        for first in terms.indices.dropLast() where tier == 0 {
          let row = terms[first...first + 1].map(\.ways)
          guard NaiveMatch.stand(inARow: row, in: entry, fields: request.fields) else { continue }
          value += 0.3 * min(rarities[first], rarities[first + 1])
        }
        scores[entry.item.id] = Score(tier: tier, value: value)
      }
    }
    return scores
  }

  /// Each occurrence of a word and its forms or, if there is none, the closest ways that occur.
  private func bestTerm(for want: Want, in clause: Request.Clause, of request: Request) -> Term {
    let ways =
      exactWays(clause, isOpen: false)
      + want.ways.filter { (.respelled ... .inflected).contains($0.closeness) }
    var seen: Set<[Set<String>]> = []
    let counted = ways.filter { seen.insert($0.steps).inserted }
    let whole = Term(ways: ways) { entry in
      entry.texts.enumerated().map { field, texts in
        let ways = counted.filter { $0.fields.intersection(request.fields).contains(field) }
        return texts.reduce(0) { sum, text in ways.reduce(sum) { $0 + $1.starts(in: text).count } }
      }
    }
    let limits: [Closeness] = [.inflected, .likely, .unlikely]
    let terms = [whole] + limits.map { presence(of: want, upTo: $0, in: request.fields) }
    return terms.first { entries.contains(where: $0.isIn) } ?? whole
  }

  private func presence(of want: Want, upTo limit: Closeness, in fields: Set<Int>) -> Term {
    let ways = want.ways.filter { $0.closeness <= limit && $0.closeness != .shortened }
    return Term(ways: ways) { entry in
      Item.textFields.indices.map { field in
        fields.contains(field) && ways.contains { $0.isIn(entry, fields: [field]) } ? 1 : 0
      }
    }
  }

  private func rarity(of term: Term) -> Double {
    let holders = Double(entries.count(where: term.isIn))
    return log(1 + (Double(entries.count) - holders + 0.5) / (holders + 0.5))
  }

  private func saturated(_ counts: [Int], in entry: Entry) -> Double {
    let frequency = Double(counts.reduce(counts[0], +))  // The title counts twice.
    let average = Double(entries.reduce(0) { $0 + $1.length }) / Double(entries.count)
    return frequency * 2.2 / (frequency + 1.2 * (0.25 + 0.75 * Double(entry.length) / average))
  }
}

import Foundation
import Inkling
import InklingText

extension NaiveIndex {
  /// Every match of a request in an arrangement's order, before any grouping.
  func ordered(_ request: Request, as arrangement: Arrangement, choices: NaiveChoices) async throws
    -> [Item]
  {
    let hits = try await hits(for: request)
    let isByField = arrangement.keys[0] != .typing
    func ranks(of hit: Hit) -> [Double] {
      let byKeys = arrangement.keys.enumerated().flatMap { index, key -> [Double] in
        let promotion: Double = index == 0 && arrangement.promoted?.holds(hit.item) == true ? 0 : 1
        guard case .field(let name, let isAscending) = key else {
          guard !request.clauses.isEmpty else { return [promotion] }
          let tier = hit.tier.map(Double.init)
          let (chosen, familiar) = (
            choices.worth(of: hit.item.id, for: request), choices.worth(of: hit.item.id, for: nil)
          )
          let isSure = !hit.closeness.isGuess || (chosen > 0 && !hit.needsTypo)
          return [isSure ? 0 : 1, -chosen, tier[0], promotion] + tier.dropFirst()
            + [-familiar]
        }
        let rank = rank(of: hit.item.firstValue(of: name), in: name)
        return [promotion, rank.map { isAscending ? $0 : -$0 } ?? .infinity]
      }
      return [isByField ? Double(hit.sureness) : 0] + byKeys
        + [arrangement.keys.contains(.typing) ? Double(hit.key) : 0]
    }
    let ranked = Dictionary(uniqueKeysWithValues: hits.map { ($0.item.id, ranks(of: $0)) })
    let oldestFirst = entries.compactMap { entry in ranked[entry.item.id].map { (entry.item, $0) } }
    return sorted(oldestFirst, item: \.0) { $0.1.lexicographicallyPrecedes($1.1) }.map(\.0)
  }

  /// A number that rises with a field's values, or `nil` for no value.
  func rank(of value: FieldValue, in field: String) -> Double? {
    switch value {
    case .bool(let value): return value ? 1 : 0
    case .integer(let value): return Double(value)
    case .number(let value): return value
    case .date(let value): return value.timeIntervalSinceReferenceDate
    case .text(let text):
      let english = Locale(identifier: "en")
      let texts = Set(entries.map { $0.item.firstValue(of: field).description })
      return Double(texts.count { $0.compare(text, locale: english) == .orderedAscending })
    case .null, .list, .object: return nil
    }
  }

  /// Items that are in order, as the groups of a field.
  static func groups(of items: [Item], by field: String) -> [[Item]] {
    var groups: [[Item]] = []
    for item in items {
      let value = item.firstValue(of: field)
      if let index = groups.firstIndex(where: { $0[0].firstValue(of: field) == value }) {
        groups[index].append(item)
      } else {
        groups.append([item])
      }
    }
    return groups
  }
}

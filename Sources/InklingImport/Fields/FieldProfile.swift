import Inkling

/// Statistics about one field in the first records, from which its role is guessed.
struct FieldProfile {
  enum Kind: CaseIterable {
    case text
    case number
    case date
    case bool
    case other
  }

  /// Tags that text seldom has unless it is HTML.
  private static let tags: [String] =
    RoleNames.split(
      "<br> <br/ <p> </p> </a> </b> </i> </em> </strong> </span> </div> </li> </td> </h1> </h2> </h3>"
    ) + ["<br "]

  /// The keys that lead to the field. There is one for a field at the top of its record.
  let path: [String]
  let name: String
  /// The last key of the path, normalised by ``FieldName/key(_:)``.
  let key: String
  /// The words of the last key that is not `*`.
  let words: [String]
  /// The kind that most values have, counting each element of a list.
  let kind: Kind
  let distinctCount: Int
  /// The mean length of a value, in bytes.
  let length: Int
  /// Whether every record has a single value that no other record has.
  let isUnique: Bool
  let hasRepeats: Bool
  /// Whether the values are short and often repeated, as categories are.
  let isRepetitive: Bool
  /// Whether it has numbers or dates as text that would sort wrongly, as `10` sorts before `9`.
  let isMisordered: Bool
  let isList: Bool
  /// `present` is the share of the records that have the field. `filled` is the number of non-empty
  /// values for each record, which can exceed 1 for a list.
  let share: (present: Double, filled: Double)
  /// Whether there are at least half as many distinct values as records.
  let tellsRecordsApart: Bool
  /// Whether most values have more than one word.
  let isProse: Bool
  /// Whether most values are references, addresses or other text that is not made of words.
  let isOpaque: Bool
  /// Whether the values are numbers that people look up, such as phone numbers.
  let isCode: Bool
  let isYear: Bool
  /// Whether at least a fifth of the values have tags, or any does and the name says HTML.
  let isHTML: Bool

  init(path: [String], values: [FieldValue], recordCount: Int) {
    let elements = values.flatMap(\.elements).filter { $0 != .null && $0 != "" }
    let kinds = Dictionary(elements.map { (Self.kind(of: $0), 1) }, uniquingKeysWith: +)
    let key = FieldName.key(path.last ?? "")
    self.path = path
    self.key = key
    words = FieldName.words(path.last { $0 != FieldPath.everything } ?? "")
    name = path.joined(separator: ".")
    // A `*` path may mix text with other values. It counts as text, so that its words can be found.
    let isMixed = path.last == FieldPath.everything && kinds[.text] != nil
    let usual = Kind.allCases.first { kinds[$0, default: 0] * 2 > elements.count }
    kind = isMixed ? .text : usual ?? (kinds[.text] == nil ? .other : .text)
    // Compare bytes, because hashing a `String` takes quadratic time on a long run of combining
    // marks.
    distinctCount = Set(elements.map { Array($0.description.utf8) }).count
    length = elements.reduce(0) { $0 + $1.description.utf8.count } / max(elements.count, 1)
    isUnique =
      distinctCount == recordCount && elements == values && [.text, .number].contains(kind)
    hasRepeats = distinctCount < elements.count
    isRepetitive = length <= 40 && distinctCount * 3 <= elements.count
    isMisordered = [.number, .date].contains(kind) && elements.contains(where: Self.isMisordered)
    isList = !values.allSatisfy(\.isScalar)
    share = (
      Double(values.count) / Double(recordCount), Double(elements.count) / Double(recordCount)
    )
    tellsRecordsApart = distinctCount * 2 >= recordCount
    isProse = elements.count { $0.description.utf8.contains(.space) } * 2 > elements.count
    isOpaque =
      !isProse
      && elements.count { $0.description.utf8.contains { $0.isDigit || $0 == "@" || $0 == ":" } }
        * 2
        > elements.count
    isCode =
      kind == .number
      && (RoleNames.code.contains { key.contains($0) } || elements.allSatisfy(Self.isLongDigits))
    let tagged = elements.count { Self.hasTags($0.description) }
    isHTML = tagged > 0 && (tagged * 5 >= elements.count || key.contains("html"))
    // A date in parts, such as [2019, 6], starts with its year.
    isYear =
      kind == .number && Self.areYears(values.compactMap { $0.leaves.first { $0 != "" } }, key: key)
  }

  private static func hasTags(_ text: String) -> Bool {
    text.utf8.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false).dropFirst()
      .contains {
        tags.contains(
          where: ("<" + String(decoding: $0.prefix(8), as: UTF8.self).lowercased()).hasPrefix)
      }
  }

  /// Digits that were kept as text on purpose, and are too many for a quantity.
  private static func isLongDigits(_ value: FieldValue) -> Bool {
    guard case .text(let text) = value else { return false }
    return text.utf8.count >= 10 && text.utf8.allSatisfy(\.isDigit)
  }

  private static func areYears(_ values: [FieldValue], key: String) -> Bool {
    let range = key.contains("year") ? 100...2_200 : 1_800...2_100
    return values.count { Int($0.description).map(range.contains) == true } * 10 > values.count * 9
  }

  private static func isMisordered(_ value: FieldValue) -> Bool {
    guard case .text(let text) = value else { return false }
    let date = DateSpelling().readings(of: text)
    return date.isEmpty ? kind(of: value) == .number : !text.prefix(4).allSatisfy(\.isNumber)
  }

  private static func kind(of value: FieldValue) -> Kind {
    switch value {
    case .text(let text):
      switch FieldRoles.boostValue(value) {
      case .integer, .number: .number
      default: DateSpelling().readings(of: text).isEmpty ? .text : .date
      }
    case .integer, .number: .number
    case .date: .date
    case .bool: .bool
    case .null, .list, .object: .other
    }
  }
}

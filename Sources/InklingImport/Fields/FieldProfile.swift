import Inkling

/// What the first records show of one field.
struct FieldProfile {
  enum Kind: CaseIterable {
    case text
    case number
    case date
    case bool
    case other
  }

  let name: String
  /// The name in the form in which names are compared.
  let key: String
  /// The kind that most values have, counting each element of a list.
  let kind: Kind
  let distinctCount: Int
  /// The mean length of a value, in bytes.
  let length: Int
  /// Whether every record has a single value that no other record has.
  let isUnique: Bool
  /// Whether the values are short and come again and again, as categories do.
  let isRepetitive: Bool
  /// Whether numbers or dates are held as text whose alphabetical order is not their own.
  let isMisordered: Bool

  /// A profile for each field of `records`, in the order of their names.
  static func profiles(of records: [[String: FieldValue]]) -> [FieldProfile] {
    var columns: [String: [FieldValue]] = [:]
    for (name, value) in records.joined() { columns[name, default: []].append(value) }
    return columns.sorted { $0.key < $1.key }.map {
      FieldProfile(name: $0.key, values: $0.value, recordCount: records.count)
    }
  }

  private init(name: String, values: [FieldValue], recordCount: Int) {
    let elements = values.flatMap(Self.elements).filter { $0 != .null && $0 != "" }
    let kinds = Dictionary(elements.map { (Self.kind(of: $0), 1) }, uniquingKeysWith: +)
    self.name = name
    key = FieldName.key(name)
    kind = Kind.allCases.first { kinds[$0, default: 0] * 2 > elements.count } ?? .other
    distinctCount = Set(elements).count
    length = elements.reduce(0) { $0 + $1.description.utf8.count } / max(elements.count, 1)
    isUnique =
      distinctCount == recordCount && elements == values && [.text, .number].contains(kind)
    isRepetitive = length <= 40 && distinctCount * 3 <= elements.count
    isMisordered = [.number, .date].contains(kind) && elements.contains(where: Self.isMisordered)
  }

  private static func isMisordered(_ value: FieldValue) -> Bool {
    guard case .text(let text) = value else { return false }
    let date = DateSpelling.readings(of: text)
    return date.isEmpty ? kind(of: value) == .number : !text.prefix(4).allSatisfy(\.isNumber)
  }

  private static func elements(of value: FieldValue) -> [FieldValue] {
    if case .list(let items) = value { items } else { [value] }
  }

  private static func kind(of value: FieldValue) -> Kind {
    switch value {
    case .text(let text):
      switch FieldRoles.boostValue(value) {
      case .integer, .number: .number
      default: DateSpelling.readings(of: text).isEmpty ? .text : .date
      }
    case .integer, .number: .number
    case .date: .date
    case .bool: .bool
    case .null, .list, .object: .other
    }
  }
}

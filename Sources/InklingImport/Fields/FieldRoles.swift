import Inkling

/// What each field of the imported records is for.
package struct FieldRoles: Sendable, Hashable {
  /// Where a record's id comes from.
  package enum Identity: Sendable, Hashable {
    /// A field that the user named. Of the records with one value in it, the last is kept.
    case field(String)
    /// A field that looks like an id. It is used only if its values do not repeat.
    case guessed(String)
    /// The record's `id` field if it has one, and otherwise a hash of its content. A row number
    /// would not do: a record from one file would replace an unrelated record from another.
    case content

    /// The field that holds the id in an imported document.
    package var fieldName: String {
      if case .guessed(let name) = self { name } else { namedField ?? "id" }
    }

    var namedField: String? { if case .field(let name) = self { name } else { nil } }
  }

  package var id: Identity
  /// The fields to search. The first is the title.
  package var text: [String]
  /// The fields to filter, count and order by.
  package var facets: [String]
  /// The field that ranks equal matches.
  package var boost: String?
  /// The field, or the joined pair, that holds a latitude and a longitude.
  package var location: String?
  /// The markup of each text field that has any.
  package var markup: [String: TextMarkup] = [:]

  /// The fields with a role whose names are paths, such as `author.name`.
  package var paths: [FieldPath] {
    (text + facets + [boost ?? "", location ?? ""]).filter(FieldPath.isPath).map(FieldPath.init)
  }

  /// Converts a boost that is text to a number or a date, and throws if it is neither.
  func readBoost(in record: inout Record, options: ImportOptions) throws {
    guard let boost, let value = record.fields[boost] else { return }
    guard let ranked = Self.boostValue(value, options: options) else {
      let text = value.description
      let isDoubtfulDate = !DateSpelling().readings(of: text).isEmpty && value == .text(text)
      throw ImportError(
        isDoubtfulDate ? .ambiguousDate(text, column: boost) : .invalidBoost(text, field: boost),
        at: record.location)
    }
    if ranked != value { record.fields[boost] = ranked }
  }

  /// `value` as a number, a date or null, or nil if it is none of them.
  static func boostValue(_ value: FieldValue, options: ImportOptions = ImportOptions())
    -> FieldValue?
  {
    guard case .text(let text) = value else {
      if case .bool = value { return nil } else { return value.isScalar ? value : nil }
    }
    if text.isEmpty { return .null }
    var dates = Custom(stated: options.dateOrder)
    return NumberSpelling.value(of: text, decimalMark: options.decimalMark ?? .point)
      ?? dates.value(of: DateSpelling(order: options.dateOrder).readings(of: text))
  }
}

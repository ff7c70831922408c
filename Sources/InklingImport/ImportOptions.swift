import Inkling

/// What the user has said about the files. Whatever is nil is worked out from their content.
package struct ImportOptions: Sendable {
  /// The shapes that a data file can have.
  package enum Format: String, CaseIterable, Sendable {
    /// Objects one after another, or in an array.
    case json
    /// Rows of delimited cells.
    case table = "csv"
    /// A plain list, with a record on each line.
    case lines
  }

  /// What separates a number's whole part from its fraction.
  package enum DecimalMark: String, CaseIterable, Sendable {
    case point
    case comma
  }

  /// How to read a date such as 01/02/2024.
  package enum DateOrder: String, CaseIterable, Sendable {
    case monthFirst = "month-first"
    case dayFirst = "day-first"
    case yearFirst = "year-first"
  }

  package enum ReasonToIgnoreIDs: Sendable {
    /// The user said that no field is an id.
    case request
    /// The field that seemed to be one has a value twice.
    case repetition
  }

  /// How an existing index's records were read, so that new records are read the same way.
  package struct History: Sendable {
    /// The fields that the index searches.
    package var text: [String] = []
    /// The searched fields that hold numbers. Any other searched column is kept as text.
    package var numbers: [String] = []
  }

  package var format: Format?
  package var encoding: TextEncoding?
  /// The dotted path of the records in JSON such as `{"data": {"items": [{…}, {…}]}}`.
  package var recordPath: String?

  /// The ASCII character between a table's cells.
  package var delimiter: UInt8?
  /// The line, counted from 1, that names a table's columns.
  package var headerLine: Int?
  /// The column names of a table that has no header, or in place of the one at ``headerLine``.
  package var columns: [String]?
  package var decimalMark: DecimalMark?
  package var dateOrder: DateOrder?

  package var id: FieldRoles.Identity?
  /// Why ids are made from the content even for records that seem to have one, if they are.
  package var reasonToIgnoreIDs: ReasonToIgnoreIDs?
  package var text: [String]?
  package var facets: [String]?
  /// The field to rank by: nil to guess, or empty for none.
  package var boost: String?
  /// The field, or the joined pair, that holds a latitude and a longitude: nil to guess, or empty
  /// for none.
  package var location: String?
  /// The fields whose text is a list. They are guessed only if the facets are too.
  package var lists: [String]?
  /// The text fields that are written in each markup. A markup that is not here is guessed.
  package var markup: [TextMarkup: [String]] = [:]
  package var history: History = History()

  package init() {}

  /// The fields that the user has given a role. A header that differs from one only in case or
  /// separators is renamed to match it.
  package var namedFields: [String] {
    ([id?.fieldName, boost, location].compactMap(\.self) + (text ?? []) + (facets ?? [])
      + (lists ?? []))
      .filter { !$0.isEmpty }
  }
}

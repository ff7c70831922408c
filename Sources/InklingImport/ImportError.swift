import Inkling

/// Why a file cannot be imported. Every message names the cause, and the flag that settles it.
package struct ImportError: Error, Hashable, CustomStringConvertible {
  package enum Problem: Sendable, Hashable {
    case unreadable(reason: String)
    case notText
    case invalidText(TextEncoding)
    case unrecognised
    case codeFence
    case recordTooLarge
    case objectTooLarge

    case invalidJSON(expected: String, found: String)
    case repeatedKey(String)
    case nestedTooDeeply
    case unclearRecords(paths: [String])
    case missingRecordPath(String)

    case unclosedQuote
    case tooManyColumns
    case extraCells(found: Int, columns: Int)
    case ambiguousDelimiter(String, String)
    case unclearHeader
    case ambiguousNumber(String, column: String)
    case ambiguousDate(String, column: String)

    case missingID(field: String)
    case invalidID(field: String)
    case repeatedID(String, field: String)
    case invalidBoost(String, field: String)

    case invalidSynonyms(String)
  }

  package let problem: Problem
  package let location: Location

  init(_ problem: Problem, at location: Location) {
    self.problem = problem
    self.location = location
  }

  /// Whether the error is a repeated id, in which case the import can be retried with
  /// ``ImportOptions/reasonToIgnoreIDs``.
  package var isRepeatedID: Bool { if case .repeatedID = problem { true } else { false } }

  package var description: String {
    let place = location.line.map { "\(location.source), line \($0)" } ?? location.source
    return "\(place): \(explanation)"
  }

  private var explanation: String {
    switch problem {
    case .unreadable(let reason):
      "cannot be read: \(reason)"
    case .notText:
      "this is not text in UTF-8. Unpack an archive, and save a workbook as CSV first. "
        + "For UTF-16 with no byte-order mark, pass --encoding utf-16le or utf-16be."
    case .invalidText(let encoding):
      "these bytes are not valid \(encoding.name.uppercased()). If this is a text file, name its "
        + "encoding, as in --encoding windows-1252, or save it as UTF-8."
    case .unrecognised:
      "this is neither JSON nor a table with a header. To index text files, name their folder; "
        + "for a record a line, pass --format lines; for a table, --header-line or --columns."
    case .codeFence:
      "the data is inside a Markdown code fence. Remove the ``` lines."
    case .recordTooLarge:
      "the record is larger than the limit of \(SearchLimits.recordBytes >> 20) MB."
    case .objectTooLarge:
      "the JSON object is larger than the limit of \(SearchLimits.recordBytes >> 20) MB for a "
        + "record. If it holds the records, pass --records with their path, or . for a record a key."
    case .invalidJSON(let expected, let found):
      "invalid JSON: expected \(expected) but found \(found)."
    case .repeatedKey(let key):
      "the key \(key.quoted) appears twice in one object."
    case .nestedTooDeeply:
      "the JSON is nested deeper than the limit of \(SearchLimits.nesting) levels."
    case .unclearRecords(let paths):
      "the records seem to be inside \(paths.map(\.quoted).joined(separator: " or ")). Name their "
        + "path with --records, or pass --id to take the whole object as one record."
    case .missingRecordPath(let path):
      "the object has no key \(path.quoted). Name the path of the records with --records."
    case .unclosedQuote:
      "a quoted cell starts here and is not closed. A quote inside one is written twice."
    case .tooManyColumns:
      "the row has more than the limit of \(ImportLimits.columns) columns."
    case .extraCells(let found, let columns):
      "the row has \(found) cells but the header has \(columns). "
        + "Quote cells that hold the delimiter, or pass --delimiter or --header-line."
    case .ambiguousDelimiter(let first, let second):
      "cells could be separated by '\(first)' or by '\(second)'. Say which with --delimiter."
    case .unclearHeader:
      "it is unclear which line names the columns. Give its number with --header-line, or the "
        + "names with --columns. For a record a line, pass --format lines."
    case .ambiguousNumber(let cell, let column):
      "\(cell.quoted) in column \(column.quoted) leaves the decimal mark in doubt. "
        + "Pass --decimal point or --decimal comma."
    case .ambiguousDate(let cell, let column):
      "the date \(cell.quoted) in column \(column.quoted) leaves the order of its parts "
        + "in doubt. Pass --dates day-first, --dates month-first or --dates year-first."
    case .missingID(let field):
      "the record has no id in \(field.quoted). Give it one, or name another field with --id."
    case .invalidID(let field):
      "the id in \(field.quoted) must be text or a number. Name another field with --id."
    case .repeatedID(let id, let field):
      "\(field.quoted) was guessed to be the id, but \(id.quoted) comes again. To keep every "
        + "record, pass --id ''. To keep the last with each id, name the field with --id."
    case .invalidBoost(let value, let field):
      "\(value.quoted) in \(field.quoted) is neither a number nor a date, so it "
        + "cannot rank the record. Correct it, or name another field with --boost."
    case .invalidSynonyms(let line):
      "\(line.quoted) is not a line of synonyms. Write 'tv, television' for entries that find each "
        + "other, or 'nyc => new york city' for one way only."
    }
  }
}

import Inkling

/// Why a file cannot be imported. Every message names the cause, and the flag that settles it.
package struct ImportError: Error, Hashable, CustomStringConvertible {
  package enum Problem: Sendable, Hashable {
    case unreadable(reason: String)
    case notText(kind: String)
    case invalidText(TextEncoding)
    case unknownEncoding
    case unrecognised
    case codeFence
    case recordTooLarge

    case invalidJSON(expected: String, found: String)
    case repeatedKey(String)
    case nestedTooDeeply
    case wrappedRecords(member: String)
    case missingWrapperKey(String)

    case unclosedQuote
    case tooManyColumns
    case extraCells(found: Int, columns: Int)
    case ambiguousDelimiter(String, String)
    case unclearHeader
    case ambiguousNumber(String, column: String)
    case ambiguousDate(String, column: String)

    case missingID(field: String)
    case invalidID(field: String)
    case invalidBoost(String, field: String)
  }

  package let problem: Problem
  package let location: Location

  init(_ problem: Problem, at location: Location) {
    self.problem = problem
    self.location = location
  }

  package var description: String {
    let place = location.line.map { "\(location.source), line \($0)" } ?? location.source
    return "\(place): \(explanation)"
  }

  private var explanation: String {
    switch problem {
    case .unreadable(let reason):
      "cannot be read: \(reason)"
    case .notText(let kind):
      "this is \(kind), not text. Save it as CSV or JSON first."
    case .invalidText(let encoding):
      "these bytes are not valid \(encoding.rawValue.uppercased()). "
        + "Repair them, or name the file's encoding with --encoding."
    case .unknownEncoding:
      "the encoding is not UTF-8 and does not look like Windows-1252. "
        + "Save the file as UTF-8, or pass --encoding windows-1252."
    case .unrecognised:
      "this is neither JSON nor a table with a header. To index text files, name their folder; "
        + "to read this as a table, pass --header-line or --columns."
    case .codeFence:
      "the data is inside a Markdown code fence. Remove the ``` lines."
    case .recordTooLarge:
      "the record is larger than the limit of \(SearchLimits.recordBytes >> 20) MB. "
        + "If it is a JSON object around an array of records, name its key with --records."
    case .invalidJSON(let expected, let found):
      "invalid JSON: expected \(expected) but found \(found)."
    case .repeatedKey(let key):
      "the key \(key.quoted) appears twice in one object."
    case .nestedTooDeeply:
      "the JSON is nested deeper than the limit of \(SearchLimits.nesting) levels."
    case .wrappedRecords(let member):
      "the records seem to be inside \(member.quoted). Name that key with --records, "
        + "or pass --id to take the whole object as one record."
    case .missingWrapperKey(let key):
      "the object has no key \(key.quoted). Name the one that holds the records with --records."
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
      "it is unclear which line names the columns. "
        + "Give its number with --header-line, or the names with --columns."
    case .ambiguousNumber(let cell, let column):
      "\(cell.quoted) in column \(column.quoted) leaves the decimal mark in doubt. "
        + "Pass --decimal point or --decimal comma."
    case .ambiguousDate(let cell, let column):
      "the date \(cell.quoted) in column \(column.quoted) leaves the order of day and "
        + "month in doubt. Pass --dates day-first or --dates month-first."
    case .missingID(let field):
      "the record has no id in \(field.quoted). Give it one, or name another field with --id."
    case .invalidID(let field):
      "the id in \(field.quoted) must be text or a number. Name another field with --id."
    case .invalidBoost(let value, let field):
      "\(value.quoted) in \(field.quoted) is neither a number nor a date, so it "
        + "cannot rank the record. Correct it, or name another field with --boost."
    }
  }
}

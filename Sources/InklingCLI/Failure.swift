import Foundation
import Inkling
import InklingImport

/// Why a well-formed command could not be carried out, where the library has no error of its own.
struct Failure: Error, CustomStringConvertible {
  static let noRecords: Failure = Failure(
    "The input has no records. To make an empty index, name its fields with --text.")
  static let noTextField: Failure = Failure(
    "No field looks like text. Name the fields to search with --text.")
  static let noKeyboard: Failure = Failure(
    "Standard input holds the records, and there is no terminal to read searches from.")
  static let noTerminal: Failure = Failure("There is no terminal to draw on.")

  let description: String

  private init(_ description: String) { self.description = description }

  /// Rewords an error about the temporary `file`, so that it has the path that the user gave.
  init(_ error: SearchError, calling file: IndexFile, by name: String) {
    description = error.description.replacingOccurrences(of: file.path, with: name)
  }

  /// The failure of a system call. The default `code` is `errno`, so call this straight after the
  /// failure.
  static func system(_ action: String, code: Int32 = errno) -> Failure {
    Failure("Cannot \(action): \(String(cString: strerror(code))).")
  }

  static func noRecord(_ id: String) -> Failure { Failure("There is no record '\(id)'.") }

  static func absentField(_ name: String, among names: [String]) -> Failure {
    let shown = names.prefix(30).joined(separator: ", ") + (names.count > 30 ? ", …" : "")
    return Failure(
      "No record has a field '\(name)'.\(name.hint(among: names)) The records have: \(shown).")
  }

  static func unsearchedField(_ name: String, for flag: Flag, among text: [String]) -> Failure {
    Failure(
      "\(flag.name) names '\(name)', which is not a text field.\(name.hint(among: text)) "
        + "The text fields are: \(text.joined(separator: ", ")).")
  }

  static func incomparable(_ value: String, field: String, holding held: FieldValue) -> Failure {
    Failure(
      "'\(field)' cannot be compared with '\(value)', because it holds "
        + "\(FilterValue.Kind(of: held).rawValue), such as \(held.description.quoted).")
  }

  static func unprintableField(_ name: String, record: String, among names: [String]) -> Failure {
    Failure("Record '\(record)' has no field '\(name)' to print.\(name.hint(among: names))")
  }

  static func unchanged(_ path: String, because cause: String) -> Failure {
    Failure("Cannot change \(path): \(cause). It is as it was.")
  }

  static func unsound(_ path: String, problems: Int) -> Failure {
    Failure(
      "\(path) has \(problems.counting("problem")). "
        + "To rebuild it from its records, run: inkling check \(path.shellWord) --repair")
  }

  static func lostRecords(_ ids: [String]) -> Failure {
    Failure(
      "\(ids.count.counting("record")) could not be read, and must be indexed again: "
        + ids.joined(separator: ", "))
  }
}

/// A mistake in the command line. It exits with the status for wrong usage, and points to `--help`.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  private init(_ description: String) { self.description = description }

  static func missing(_ what: String) -> UsageError { UsageError("Missing \(what).") }

  static func unexpected(_ operand: String) -> UsageError {
    UsageError("Unexpected argument '\(operand)'.")
  }

  static func unknown(_ kind: String, _ name: String, among names: [String]) -> UsageError {
    UsageError("There is no \(kind) '\(name)'.\(name.hint(among: names))")
  }

  static func repeated(_ flag: Flag) -> UsageError {
    UsageError("\(flag.name) is given more than once.")
  }

  static func invalid(_ value: String, for flag: Flag, expected: String) -> UsageError {
    UsageError("\(flag.name) takes \(expected), not '\(value)'.")
  }

  static func conflict(_ one: Flag, _ other: Flag) -> UsageError {
    UsageError("\(one.name) and \(other.name) cannot be used together.")
  }

  static func onlyForIndexes(_ flag: Flag) -> UsageError {
    UsageError("\(flag.name) needs an index. Make one with 'inkling index'.")
  }

  static func onlyForDataFiles(_ flag: Flag) -> UsageError {
    UsageError("\(flag.name) applies to data files. An index has its own settings.")
  }
}

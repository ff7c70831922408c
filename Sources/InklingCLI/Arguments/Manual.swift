/// How a command is called. Parsing and help both follow from it, so they cannot disagree.
struct Manual: Sendable {
  let name: String
  /// The operands as the usage line shows them.
  let operands: String
  /// One line for the list of commands.
  let summary: String
  let details: String
  var flags: [Flag] = []
  /// Whether a word such as `-texas` is an operand rather than a mistyped flag.
  var takesDashedOperands: Bool = false
  let examples: [String]
}

/// An option of a command.
struct Flag: Sendable, Hashable {
  /// The name with its dashes.
  let name: String
  /// What help calls the flag's value, or `nil` if it takes none.
  let value: String?
  let help: String

  init(_ name: String, _ value: String? = nil, help: String) {
    self.name = name
    self.value = value
    self.help = help
  }
}

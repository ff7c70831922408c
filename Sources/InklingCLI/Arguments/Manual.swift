/// How a command is called. Parsing, help and completions follow from it, so they cannot disagree.
struct Manual: Sendable {
  let name: String
  /// The operands as the usage line shows them.
  let operands: String
  /// One line for the list of commands.
  let summary: String
  let details: String
  /// The words that an operand may be. If there are none, it is a file or free text.
  var operandChoices: [String] = []
  var flags: [Flag] = []
  /// Whether a word such as `-texas` is an operand rather than a mistyped flag.
  var takesDashedOperands: Bool = false
  /// The exit status after an error. A command that uses 1 for something else, as `pick` does for
  /// "no match", sets another.
  var failureStatus: Exit.Status = .failure
  let examples: [String]
}

/// An option of a command.
struct Flag: Sendable, Hashable {
  /// The placeholder for a flag whose value is a file. Shell completion offers file names for it.
  static let file: String = "FILE"

  /// The name with its dashes.
  let name: String
  /// What help calls the flag's value, or `nil` if it takes none.
  let value: String?
  let help: String
  /// The values that a shell can offer.
  let choices: [String]

  init(_ name: String, _ value: String? = nil, help: String, choices: [String] = []) {
    self.name = name
    self.value = value
    self.help = help
    self.choices = choices
  }

  /// Creates an option whose value is one of an enumeration's cases.
  init<Choice: RawRepresentable<String> & CaseIterable>(
    _ name: String, _ value: String, oneOf: Choice.Type
  ) {
    let choices = Choice.allCases.map(\.rawValue)
    self.init(name, value, help: choices.alternatives, choices: choices)
  }
}

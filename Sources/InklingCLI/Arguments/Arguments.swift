import Foundation

/// The words after a command's name, sorted into flags and operands.
struct Arguments {
  /// The words that are not flags, in order.
  private(set) var operands: [String] = []
  private var given: [Flag: [String]] = [:]

  /// Flags may come anywhere before `--`, as `--name value` or `--name=value`.
  init(_ words: [String], for manual: Manual) throws {
    var words = words[...]
    while let word = words.popFirst(), word != "--" {
      guard Self.isFlag(word, in: manual) else {
        operands.append(word)
        continue
      }
      let name = String(word.prefix { $0 != "=" })
      guard let flag = manual.flags.first(where: { $0.name == name }) else {
        throw UsageError.unknown("option", name, among: manual.flags.map(\.name) + ["--help"])
      }
      var value = name == word ? nil : String(word.dropFirst(name.count + 1))
      if let placeholder = flag.value, value == nil {
        value = words.popFirst()
        guard value?.hasPrefix("--") == false else {
          throw UsageError.missing("\(placeholder) after \(name)")
        }
      } else if flag.value == nil, let value {
        throw UsageError.invalid(value, for: flag, expected: "no value")
      }
      given[flag, default: []].append(value ?? "")
    }
    operands += words
  }

  /// The operands after the index's path. Throws if there are none, with `meaning` as what is
  /// missing.
  func operandsAfterIndex(_ meaning: String) throws -> [String] {
    guard operands.count > 1 else { throw UsageError.missing(meaning) }
    return Array(operands.dropFirst())
  }

  func has(_ flag: Flag) -> Bool { given[flag] != nil }

  /// Every value of a flag that may be repeated.
  func values(_ flag: Flag) -> [String] { given[flag] ?? [] }

  func value(_ flag: Flag) throws -> String? {
    guard values(flag).count <= 1 else { throw UsageError.repeated(flag) }
    return values(flag).first
  }

  /// The value of a flag, parsed by `convert`. Throws a usage error if `convert` returns `nil`.
  func value<Value>(_ flag: Flag, expected: String, convert: (String) -> Value?) throws -> Value? {
    guard let text = try value(flag) else { return nil }
    if let value = convert(text) { return value }
    throw UsageError.invalid(text, for: flag, expected: expected)
  }

  /// The names given to a flag, which may be separated by commas or given by repeating the flag.
  ///
  /// A comma within a name is written `\,`. It is replaced by a NUL during splitting, since no
  /// argument can contain one.
  func names(_ flag: Flag) -> [String]? {
    given[flag]?.flatMap { $0.replacingOccurrences(of: #"\,"#, with: "\0").split(separator: ",") }
      .map { $0.replacingOccurrences(of: "\0", with: ",").trimmingCharacters(in: .whitespaces) }
      .filter { !$0.isEmpty }
  }

  /// The one field name given to a flag. Throws if it has several or none.
  func name(_ flag: Flag) throws -> String? {
    try value(flag, expected: "one field") { _ in
      names(flag).flatMap { $0.count == 1 ? $0[0] : nil }
    }
  }

  func number(_ flag: Flag, from least: Int) throws -> Int? {
    try value(flag, expected: "a whole number from \(least) up") {
      Int($0).flatMap { $0 >= least ? $0 : nil }
    }
  }

  func amount(_ flag: Flag) throws -> Double? {
    try value(flag, expected: "a number above zero") { Double($0).flatMap { $0 > 0 ? $0 : nil } }
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ flag: Flag) throws -> Choice? {
    try value(flag, expected: flag.choices.alternatives) { Choice(rawValue: $0.lowercased()) }
  }

  private static func isFlag(_ word: String, in manual: Manual) -> Bool {
    guard word.hasPrefix("-"), word != "-" else { return false }
    return word.hasPrefix("--") || !manual.takesDashedOperands
      || manual.flags.contains { $0.name == "-" + word }
  }
}

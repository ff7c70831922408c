import Foundation
import Inkling
import InklingImport

/// The files to import and what the command line says about them, for every command that imports.
struct ImportRequest: Sendable {
  static let flags: [Flag] = [
    .id, .text, .facet, .boost, .location, .list, .markup(.html), .markup(.markdown), .latin,
    .initials,
    .locale, .format, .encoding, .records,
    .delimiter, .headerLine, .columns, .decimal, .dates,
  ]

  let files: [String]
  /// Those of the import's flags that were given.
  let flags: [Flag]
  let locale: Locale?
  let spellings: SpellingChoices
  private(set) var options: ImportOptions = ImportOptions()

  var readsStandardInput: Bool { files.contains("-") }

  init(files: [String], arguments: Arguments) throws {
    self.files = files
    flags = Self.flags.filter(arguments.has)
    locale = try arguments.value(.locale, expected: "a language such as en or sv_SE") {
      Self.locale(named: $0)
    }
    spellings = SpellingChoices(
      latin: arguments.names(.latin), initials: arguments.names(.initials))
    if arguments.names(.id) == [] {
      (options.id, options.reasonToIgnoreIDs) = (.content, .request)
    } else {
      options.id = try arguments.name(.id).map { .field($0) }
    }
    options.text = arguments.names(.text)
    if options.text == [] { throw UsageError.missing("a field after --text") }
    options.facets = arguments.names(.facet)
    options.boost = try arguments.value(.boost, expected: "one field") { _ in
      arguments.names(.boost).flatMap { $0.count <= 1 ? $0.first ?? "" : nil }
    }
    options.location = try arguments.value(.location, expected: "one field, or two") { _ in
      arguments.names(.location).flatMap { $0.count <= 2 ? $0.joined(separator: " + ") : nil }
    }
    options.lists = arguments.names(.list)
    for markup in TextMarkup.allCases { options.markup[markup] = arguments.names(.markup(markup)) }
    if let both = options.markup[.html]?.first(where: (options.markup[.markdown] ?? []).contains) {
      throw UsageError.invalid(both, for: .markup(.html), expected: "fields that are not Markdown")
    }
    options.format = try arguments.choice(.format)
    options.encoding = try arguments.value(.encoding, expected: "a name that 'iconv -l' lists") {
      TextEncoding(named: $0)
    }
    options.recordPath = try arguments.value(.records)
    options.delimiter = try arguments.value(.delimiter, expected: "one ASCII character, or tab") {
      Self.delimiter(named: $0)
    }
    options.headerLine = try arguments.number(.headerLine, from: 1)
    options.columns = arguments.names(.columns)
    if options.columns == [] { throw UsageError.missing("a name after --columns") }
    options.decimalMark = try arguments.choice(.decimal)
    options.dateOrder = try arguments.choice(.dates)
  }

  func sources(on console: Console) -> [ImportSource] {
    files.map { $0 == "-" ? console.records : .path($0) }
  }

  /// Throws if an option for text fields names one that is not searched.
  func validate(among text: [String]) throws {
    let choices = [(Flag.latin, spellings.latin), (.initials, spellings.initials)]
    for (flag, names) in choices + options.markup.map({ (.markup($0), $1) }) {
      guard let name = names?.first(where: { !text.contains($0) }) else { continue }
      throw Failure.unsearchedField(name, for: flag, among: text)
    }
  }

  /// Runs an import. If a guessed id turns out to repeat after the first records, the import is
  /// rolled back and run again with ids made from the content. The error is thrown for a pipe,
  /// which cannot be read twice, and for an index that already has its ids from that field.
  func attempt<Result>(on console: Console, _ body: (ImportRequest) async throws -> Result)
    async throws -> Result
  {
    do {
      return try await body(self)
    } catch let error as ImportError
      where error.isRepeatedID && sources(on: console).allSatisfy({ $0.size != nil })
    {
      var again = self
      again.options.reasonToIgnoreIDs = .repetition
      return try await body(again)
    }
  }

  private static func delimiter(named name: String) -> UInt8? {
    if name == "tab" || name == #"\t"# { return UInt8(ascii: "\t") }
    return name.utf8.count == 1 && !"\"\r\n".utf8.contains(where: name.utf8.contains)
      ? name.utf8.first : nil
  }

  /// The locale with a name, if its language is a real one. Foundation accepts any text, so a
  /// misspelt name would otherwise go unnoticed.
  private static func locale(named name: String) -> Locale? {
    let language = Locale.LanguageCode(name.prefix { $0 != "_" && $0 != "-" }.lowercased())
    return language.isISOLanguage ? Locale(identifier: name) : nil
  }
}

extension Flag {
  static let id: Flag = Flag(
    "--id", "FIELD", help: "The field that tells records apart, or '' for none")
  static let text: Flag = Flag("--text", "FIELDS", help: "The fields to search, the title first")
  static let facet: Flag = Flag(
    "--facet", "FIELDS", help: "The fields to filter, count and order by, or '' for none")
  static let boost: Flag = Flag(
    "--boost", "FIELD", help: "A number or date that ranks equal matches, or '' for none")
  static let location: Flag = Flag(
    "--location", "FIELD", help: "A field with [latitude, longitude], or two fields, or '' for none"
  )
  static let locale: Flag = Flag("--locale", "CODE", help: "The text's language, such as en or tr")
  static let list: Flag = Flag(
    "--list", "FIELDS", help: "The fields whose text is a list, such as 'a, b', or '' for none")
  static let format: Flag = Flag("--format", "FORMAT", oneOf: ImportOptions.Format.self)
  static let encoding: Flag = Flag(
    "--encoding", "NAME", help: "The files' encoding if it is not UTF-8, as 'iconv -l' names it",
    choices: ["utf-8", "utf-16le", "utf-16be", "windows-1250", "windows-1251", "windows-1252"])
  static let records: Flag = Flag(
    "--records", "PATH",
    help: "Where the records are in a JSON object, such as data.items, or . for a record a key")
  static let delimiter: Flag = Flag(
    "--delimiter", "CHAR", help: "What separates a table's cells: a character, or tab")
  static let headerLine: Flag = Flag(
    "--header-line", "N", help: "The line that names a table's columns")
  static let columns: Flag = Flag(
    "--columns", "NAMES", help: "The columns of a table that has no header")
  static let decimal: Flag = Flag("--decimal", "MARK", oneOf: ImportOptions.DecimalMark.self)
  static let dates: Flag = Flag("--dates", "ORDER", oneOf: ImportOptions.DateOrder.self)

  static func markup(_ markup: TextMarkup) -> Flag {
    let name = markup == .html ? "HTML" : "Markdown"
    return Flag(
      "--\(markup)", "FIELDS", help: "The text fields that are in \(name), or '' for none")
  }
}

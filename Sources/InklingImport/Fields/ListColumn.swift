import Foundation
import Inkling

/// A field whose text is several values, such as "Crime, Drama".
struct ListColumn {
  /// The rarer ones come first, since the items between them may have commas of their own.
  private static let separators: [Character] = [";", "|", ","]
  private static let longestItem: Int = 40

  let name: String
  private let separator: Character?

  /// The columns that the options name as lists. If they name neither lists nor facets, the table
  /// columns that look like lists.
  static func columns(of records: [Record], options: ImportOptions) -> [ListColumn] {
    if let names = options.lists {
      return names.map { ListColumn(name: $0, cells: cells(named: $0, in: records)) }
    }
    guard options.facets == nil else { return [] }
    let rows = records.filter { $0.origin == .row }
    let titles = RoleNames.title + options.namedFields.map(FieldName.key)
    return Set(rows.flatMap(\.fields.keys)).sorted().compactMap { name in
      guard !titles.contains(FieldName.key(name)), !Secrets.isSuggested(by: name) else {
        return nil
      }
      let cells = cells(named: name, in: rows)
      let column = ListColumn(name: name, cells: cells)
      return column.isBorneOut(by: cells) ? column : nil
    }
  }

  private init(name: String, cells: [String]) {
    self.name = name
    let uses = Self.separators.map { mark in
      cells.count { cell in cell.utf8.contains { $0 == mark.asciiValue } }
    }
    // One stray semicolon does not outvote the commas of all the other cells.
    separator = zip(Self.separators, uses).first { $0.1 * 4 > uses.max() ?? 0 }?.0
  }

  func split(in fields: inout [String: FieldValue]) {
    guard case .text(let cell)? = fields[name] else { return }
    fields[name] = .list(items(of: cell).map { .text($0) })
  }

  private static func cells(named name: String, in records: [Record]) -> [String] {
    records.compactMap { if case .text(let cell)? = $0.fields[name] { cell } else { nil } }
  }

  private func items(of cell: String) -> [String] {
    if let items = Self.items(quotedIn: cell) { return items }
    guard let mark = separator ?? Self.separators.first(where: cell.contains) else { return [cell] }
    return cell.split(separator: mark).map(\.trimmed).filter { !$0.isEmpty }
  }

  /// The items of `['a', "b"]`, which is how data tools write a list into a cell.
  private static func items(quotedIn cell: String) -> [String]? {
    guard cell.utf8.first == "[" else { return nil }
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    return try? decoder.decode([String].self, from: Data(cell.utf8))
  }

  /// The items of `[a, b]`, with or without quotes, as YAML writes a list.
  static func items(inBrackets text: String) -> [String]? {
    guard text.hasPrefix("["), text.hasSuffix("]") else { return nil }
    return items(quotedIn: text) ?? text.dropFirst().dropLast().split(separator: ",").map(\.trimmed)
  }

  /// Whether the cells really are lists: their items must be short and often repeated. With commas,
  /// items must also occur in varying positions, which rules out "Portland, Oregon" and "Le Guin,
  /// Ursula".
  private func isBorneOut(by cells: [String]) -> Bool {
    guard separator != nil else { return false }
    let lists = cells.map(items)
    let all = lists.flatMap(\.self)
    guard all.count(where: { $0.utf8.count > Self.longestItem }) * 20 <= all.count else {
      return false
    }
    if RoleNames.list.contains(FieldName.key(name))
      || cells.allSatisfy({ Self.items(quotedIn: $0) != nil })
    {
      return true
    }
    guard lists.count(where: { $0.count > 1 }) * 10 >= lists.count, Set(all).count * 2 <= all.count
    else { return false }
    let movers = Set(lists.compactMap(\.first)).intersection(lists.flatMap { $0.dropFirst() })
    return separator != "," || all.count(where: movers.contains) * 3 >= all.count
  }
}

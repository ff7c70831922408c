import Foundation
import Inkling

/// The settings at the top of a note: YAML between `---` lines, or TOML between `+++` lines.
///
/// Only the outermost keys become fields. The values of anything nested are gathered under them.
enum FrontMatter {
  /// Removes the settings from `lines`, and returns those that have a value.
  static func take(from lines: inout ArraySlice<Substring>) -> [String: FieldValue] {
    guard let rule = lines.first, rule == "---" || rule == "+++",
      let end = lines.dropFirst().firstIndex(of: rule)
    else { return [:] }
    let mark = rule == "---" ? ": " : "="
    var (items, key) = ([String: [String]](), String?.none)
    var (lists, isText) = (Set<String>(), false)
    for line in lines[..<end].dropFirst() where !line.isEmpty && !line.hasPrefix("#") {
      let isOutermost = line.first?.isWhitespace == false && !line.hasPrefix("- ")
      var value = line.trimmed + " "
      let isItem = value.hasPrefix("- ") && !isText
      if isItem { value.removeFirst(2) }
      if isOutermost || !isText, let split = value.range(of: mark) {
        if isOutermost { key = FieldName.tidied(unquoted(value[..<split.lowerBound])) }
        value.removeSubrange(..<split.upperBound)
        // Once a key has a value on its own line, even just `|`, the lines below it continue that
        // text.
        if isOutermost { isText = !value.trimmed.isEmpty }
      }
      // If no key comes first, the `---` lines are horizontal rules in the note, and not front
      // matter.
      guard let key else { return [:] }
      let list = value.hasPrefix("[[") ? nil : ListColumn.items(inBrackets: value.trimmed)
      if isItem || list != nil { lists.insert(key) }
      items[key, default: []] += (list ?? [unquoted(value)]).filter { !isBlank($0) }
    }
    lines = lines[(end + 1)...]
    var fields = items.filter { !$0.value.isEmpty }.mapValues {
      FieldValue.list($0.map { .text($0) })
    }
    for (key, texts) in items where !texts.isEmpty && !lists.contains(key) {
      let text = texts.joined(separator: " ")
      let tags = text.split(separator: text.contains(",") ? "," : " ")
      fields[key] =
        key == "tags"
        ? .list(tags.map { .text(String($0.trimmed.trimmingPrefix("#"))) })
        : Bool(text).map { .bool($0) } ?? NumberSpelling.value(of: text, decimalMark: .point)
          .flatMap { $0.description == text ? $0 : nil } ?? .text(text)
    }
    return fields
  }

  private static func isBlank(_ value: String) -> Bool {
    ["", "|", ">", "|-", ">-", "~", "null"].contains(value)
  }

  private static func unquoted(_ value: some StringProtocol) -> String {
    let text = value.trimmed
    let isQuoted = text.count > 1 && text.first == text.last && "\"'".contains(text.prefix(1))
    return isQuoted ? String(text.dropFirst().dropLast()) : text
  }
}

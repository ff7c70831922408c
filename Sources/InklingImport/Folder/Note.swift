import Foundation

/// A text or Markdown file, as a title and a body.
struct Note {
  /// The `title:` of the front matter, or else the opening heading, or else the file's name.
  let title: String
  /// The text, without a heading that became the title.
  let body: String

  init(_ text: String, file: URL) {
    let whole = text.trimmingCharacters(in: .whitespacesAndNewlines)
    var lines = whole.split(separator: "\n", omittingEmptySubsequences: false)
    let stated = Self.frontMatter(of: lines)?.first { $0.hasPrefix("title:") }
      .map { $0.dropFirst("title:".count).trimmingCharacters(in: ["\"", "'", " "]) }
    let found = stated ?? Self.takeHeading(from: &lines)
    title =
      found.flatMap { $0.isEmpty ? nil : $0 } ?? file.deletingPathExtension().lastPathComponent
    body = lines.joined(separator: "\n").trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// The block of settings between two `---` lines at the top, with both of them.
  private static func frontMatter(of lines: [Substring]) -> ArraySlice<Substring>? {
    guard lines.first == "---", let end = lines.dropFirst().firstIndex(of: "---") else {
      return nil
    }
    return lines[...end]
  }

  private static func takeHeading(from lines: inout [Substring]) -> String? {
    let start = frontMatter(of: lines)?.endIndex ?? 0
    guard let index = lines[start...].firstIndex(where: { !$0.isEmpty }) else { return nil }
    let line = lines[index]
    if line.hasPrefix("#"), case let heading = line.drop(while: { $0 == "#" }), heading.first == " "
    {
      lines.remove(at: index)
      return heading.trimmingCharacters(in: .whitespaces)
    }
    guard let rule = lines.dropFirst(index + 1).first, rule.count > 2,
      rule.allSatisfy({ $0 == "=" })
    else { return nil }
    lines.removeSubrange(index...index + 1)
    return line.trimmingCharacters(in: .whitespaces)
  }
}

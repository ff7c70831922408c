import Foundation
import Inkling

/// Reads each text or Markdown file as one record: `id`, `title`, `body`, the keys of its front
/// matter, and `file` if the file's name is not the title.
struct NoteReader: RecordReader {
  static let markdownSuffixes: [String] = ["md", "markdown", "mdown"]

  var files: ArraySlice<Folder.File>
  let encoding: TextEncoding?
  let notices: [ImportNotice]
  var bytesRead: Int = 0

  mutating func next() throws -> Record? {
    guard let file = files.popFirst() else { return nil }
    let location = Location(source: file.path)
    var cursor = try ImportSource.path(file.path).text(encoding: encoding)
    let bytes = try cursor.lookAhead(SearchLimits.recordBytes + 1)
    if bytes.count > SearchLimits.recordBytes { throw ImportError(.recordTooLarge, at: location) }
    bytesRead += cursor.bytesRead

    var lines = String(decoding: bytes, as: UTF8.self)
      .split(omittingEmptySubsequences: false) { $0.utf8.first?.isLineEnd == true }
      .map { $0.dropLast($0.reversed().prefix(while: \.isWhitespace).count) }.drop(while: \.isEmpty)
    var fields = FrontMatter.take(from: &lines)
    let name = URL(fileURLWithPath: file.path).deletingPathExtension().lastPathComponent
    let title = fields["title"]?.description ?? Self.takeHeading(from: &lines) ?? name
    for key in ["id", "body", "file"] { fields["_" + key] = fields[key] ?? fields["_" + key] }
    fields["id"] = .text(file.id)
    fields["title"] = .text(title)
    fields["file"] = title == name ? nil : .text(name)
    fields["body"] = .text(lines.joined(separator: "\n").trimmed)
    let isMarkdown = Self.markdownSuffixes.contains(file.suffix)
    return Record(fields: fields, location: location, origin: .note(isMarkdown: isMarkdown))
  }

  /// Removes and returns a level-one heading at the start of the note. A lower heading names a
  /// section, and not the note.
  private static func takeHeading(from lines: inout ArraySlice<Substring>) -> String? {
    lines = lines.drop(while: \.isEmpty)
    guard let line = lines.first else { return nil }
    let isUnderlined = lines.dropFirst().first.map { $0.count > 2 && $0.allSatisfy { $0 == "=" } }
    guard line.hasPrefix("# ") || isUnderlined == true else { return nil }
    lines.removeFirst(isUnderlined == true ? 2 : 1)
    return line.trimmingPrefix("# ").trimmed
  }
}

/// Something that did not stop an import, but that the user should know.
package struct ImportNotice: Sendable, Hashable, CustomStringConvertible {
  package let description: String

  private init(_ description: String) { self.description = description }

  static func skippedAbove(header: Location) -> Self {
    Self("\(header) is the header; the text above it was skipped.")
  }

  static func assumed(header: Location) -> Self {
    Self("\(header) was taken as the header. If it is a record, pass --format lines.")
  }

  static func foundRecords(in source: String, at path: String, besides others: [String]) -> Self {
    if path == RecordPath.top { return Self("\(source) was read as a record for each key.") }
    let rest = others.map { " For those in \($0.quoted), pass --records." }.joined()
    return Self("\(source): the records were found in \(path.quoted).\(rest)")
  }

  static func readAsOneRecord(_ source: String, withOthersAt path: String) -> Self {
    Self(
      "\(source) was read as one record. To read those inside it, pass --records \(path.quoted).")
  }

  static func renamed(_ key: String, to name: String, at place: Location) -> Self {
    Self("\(place): two keys spell \(key.quoted) differently. The second is now \(name.quoted).")
  }

  static func skipped(totals: Location) -> Self {
    Self("\(totals) is a row of totals, and was skipped.")
  }

  static func skippedFiles(_ count: Int, in folder: String, hasNotes: Bool) -> Self {
    let kinds = hasNotes ? "text and Markdown" : "text, Markdown, JSON and tables"
    return Self("\(folder): skipped \(count) \(count == 1 ? "file" : "files") other than \(kinds).")
  }

  static func read(_ column: String, as kind: String) -> Self {
    Self("Column \(column.quoted) was read as \(kind).")
  }

  static func keptAsText(_ cell: String, column: String, at place: Location) -> Self {
    Self("\(place): \(cell.quoted) is unlike the rest of column \(column.quoted), and stays text.")
  }

  static func comparesAsText(_ field: String) -> Self {
    Self(
      "\(field.quoted) holds text, and is ordered as text. "
        + "Write numbers without quotes, and dates as 2024-01-31.")
  }

  static func noLocation(_ pair: String, at place: Location) -> Self {
    Self(
      "\(place): \(pair.quoted) is not a latitude and a longitude. Such records have no location.")
  }

  static func secret(_ field: String) -> Self {
    Self("\(field.quoted) looks secret. It is stored, but not searched or shown among the hits.")
  }

  static func ignoredID(_ field: String) -> Self {
    Self("\(field.quoted) repeats, so ids are made from the content. To replace by it, pass --id.")
  }

  static func duplicateIDs(_ first: [String], count: Int) -> Self {
    Self(
      "\(count) duplicate \(count == 1 ? "id" : "ids"); the last record with each id is kept: "
        + first.joined(separator: ", ") + (count > first.count ? ", …" : ""))
  }
}

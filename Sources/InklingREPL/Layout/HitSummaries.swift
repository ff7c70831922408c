import Foundation
import Inkling
import InklingTerminal

/// One line for each hit: its title, and a snippet of the field that best tells why it matched.
///
/// Lines are kept until the hits change, since highlighting reads whole fields and the same hits
/// are drawn again when suggestions and counts arrive.
@MainActor
final class HitSummaries {
  /// The columns between a title and its snippet.
  private static let gap: Int = 2

  private let fields: [FieldInfo]
  private var width: Int = 0
  private var titleWidth: Int?
  private var lines: [SearchDocument.ID: StyledLine] = [:]

  init(fields: [FieldInfo]) { self.fields = fields }

  func removeAll() { (lines, titleWidth) = ([:], nil) }

  /// The line for one of `hits`, whose titles all share a column.
  func line(at position: Int, of hits: [SearchHit<SearchDocument>], width: Int) -> StyledLine {
    if width != self.width { removeAll() }
    self.width = width
    let column = titleWidth ?? columnWidth(for: hits)
    titleWidth = column
    let hit = hits[position]
    let line = lines[hit.id] ?? summary(of: hit, titleWidth: column)
    lines[hit.id] = line
    return line
  }

  /// Wide enough for the longest title, but leaving the snippets two fifths of the line.
  private func columnWidth(for hits: [SearchHit<SearchDocument>]) -> Int {
    guard fields.count > 1, width >= 24 else { return width + Self.gap }
    let longest = hits.map { $0.title.text.prefix(width).displayWidth }.max() ?? 0
    return min(max(longest + Self.gap, min(width / 3, 40)), width * 3 / 5)
  }

  private func summary(of hit: SearchHit<SearchDocument>, titleWidth: Int) -> StyledLine {
    let title = hit.title
    var line = title.line(fitting: titleWidth - Self.gap)
    if title.text.isEmpty { line = StyledLine(hit.id, style: .dim) }
    line = line.truncated(to: titleWidth - Self.gap)
    let group = hit.group.map { StyledLine("\($0.value) (\($0.count.abbreviated))", style: .cyan) }
    let notes = [hit.missingNote, group].compactMap { $0?.truncated(to: width / 3) }
    let note = StyledLine(joining: notes.map { "  " + $0 }, separator: "")
    let room = width - note.width
    if titleWidth < room {
      line =
        line.fitted(to: titleWidth) + snippet(of: hit, besides: title, fitting: room - titleWidth)
    }
    return note.width == 0 ? line.truncated(to: width) : line.fitted(to: room) + note
  }

  private func snippet(
    of hit: SearchHit<SearchDocument>, besides title: Highlight, fitting room: Int
  )
    -> StyledLine
  {
    let searched = fields.dropFirst().filter(\.isText)
    let texts = searched.map { hit.highlight($0.name) }
    let explained = title.matchedWords
    if let text = texts.first(where: { !$0.matchedWords.isSubset(of: explained) }) {
      return text.line(fitting: room, style: .dim)
    }
    // The title already shows every matched word, so show the start of a field, which says the most
    // about the record.
    if let (_, text) = zip(searched, texts).first(where: { !$0.isFacet && !$1.text.isEmpty }) {
      return StyledLine(text.text.prefix(4 * room), highlighting: text.ranges, style: .dim)
        .collapsingSpaces()
    }
    let values = fields.dropFirst().filter { $0.markup == nil }.map {
      hit[$0.name].description.prefix(2 * room)
    }
    return StyledLine(values.filter { !$0.isEmpty }.joined(separator: " · "), style: .dim)
      .collapsingSpaces()
  }
}

extension SearchHit {
  /// The words of the query that the record lacks, if it lacks any.
  package var missingNote: StyledLine? {
    let words = missingWords
    return words.isEmpty ? nil : StyledLine("Missing: " + words.joined(separator: " "), style: .red)
  }
}

extension Highlight {
  /// The best stretch that fits in `width` columns, with single spaces.
  package func line(fitting width: Int, style: Style = []) -> StyledLine {
    func line(of stretch: Highlight) -> StyledLine {
      StyledLine(stretch.text, highlighting: stretch.ranges, style: style).collapsingSpaces()
    }
    if text.utf8.count <= 4 * width, case let whole = line(of: self), whole.width <= width {
      return whole
    }
    let length = width - 2
    let first = line(of: snippet(length: length))
    // Wide characters take two columns, and cutting the line instead could cut off the match.
    return first.width <= width
      ? first : line(of: snippet(length: length * length / max(1, first.width)))
  }

  /// The matched words without case, accents or punctuation, so that different spellings compare
  /// equal.
  fileprivate var matchedWords: Set<String> {
    let words = ranges.map { text[$0].filter { !$0.isPunctuation } }
    return Set(
      words.map { $0.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil) })
  }
}

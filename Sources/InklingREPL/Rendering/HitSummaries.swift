import Foundation
import Inkling
import InklingTerminal

/// One line for each hit: its title, and a snippet of the field that best tells why it matched.
///
/// Lines are kept until the hits change, since highlighting reads whole fields and the same hits
/// are drawn again when suggestions and counts arrive.
@MainActor
final class HitSummaries {
  private let fields: [FieldInfo]
  private var width: Int = 0
  private var lines: [Document.ID: StyledLine] = [:]

  init(fields: [FieldInfo]) { self.fields = fields }

  func removeAll() { lines = [:] }

  func line(for hit: SearchHit<Document>, width: Int) -> StyledLine {
    if width != self.width { (self.width, lines) = (width, [:]) }
    let line = lines[hit.id] ?? summary(of: hit)
    lines[hit.id] = line
    return line
  }

  private func summary(of hit: SearchHit<Document>) -> StyledLine {
    let title = hit.title.snippet(length: width - 2)
    var line = StyledLine(title.text, highlighting: title.ranges)
    if title.text.isEmpty { line = StyledLine(hit.id, style: .dim) }
    line = line.fitted(to: max(line.width + 2, min(width / 3, 40)))
    let room = width - line.width
    guard room >= 8 else { return line.truncated(to: width) }

    let texts = fields.dropFirst().filter(\.isText).map { hit.highlight($0.name) }
    if let text = texts.first(where: { !$0.matchedWords.isSubset(of: title.matchedWords) }) {
      let snippet = text.snippet(length: room - 2)
      line += StyledLine(snippet.text, highlighting: snippet.ranges, style: .dim)
    } else if let text = texts.first(where: { !$0.text.isEmpty }) {
      // The title explains the hit, and then a field's start says the most about it.
      line += StyledLine(text.text.prefix(2 * room), highlighting: text.ranges, style: .dim)
    } else {
      let values = fields.filter { !$0.isText }.map { hit[$0.name].description.prefix(2 * room) }
      line += StyledLine(values.filter { !$0.isEmpty }.joined(separator: " · "), style: .dim)
    }
    return line.truncated(to: width)
  }
}

extension Highlight {
  /// What matched, without the case, accents and punctuation that tell spellings apart.
  fileprivate var matchedWords: Set<String> {
    let words = ranges.map { text[$0].filter { !$0.isPunctuation } }
    return Set(
      words.map { $0.folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil) })
  }
}

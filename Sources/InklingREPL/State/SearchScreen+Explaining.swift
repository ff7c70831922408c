import Inkling

/// Why the selected hit matched and has its place.
extension SearchScreen {
  /// Opens a page that explains the selected hit. Later keys wait until it is shown.
  ///
  /// Explanations cost too much to compute at every keystroke, so this searches again for that hit
  /// and the one above it.
  func explainSelection() {
    guard selectedHit != nil, var query = model.shownQuery else { return }
    (query.offset, query.limit) = (max(0, selection - 1), min(selection + 1, 2))
    query.explainsHits = true
    isExplaining = true
    Task {
      let page: Page?
      do {
        let hits = try await model.index.search(query).hits
        page = hits.last.map { Page(explaining: $0, below: hits.dropLast().first) }
      } catch {
        page = Page(heading: "Failed", entries: [Page.Entry(name: "error", text: "\(error)")])
      }
      guard isExplaining else { return }
      pager = page.map { Pager($0, size: size, locale: locale) }
      isExplaining = false
    }
  }
}

extension Page {
  /// A page that shows how each word matched, and each rule's bucket. It marks the rule that ranked
  /// the hit `above` higher.
  fileprivate init(
    explaining hit: SearchHit<SearchDocument>, below above: SearchHit<SearchDocument>?
  ) {
    let steps = hit.explanation?.steps ?? []
    let deciding = zip(steps, above?.explanation?.steps ?? []).first { $0 != $1 }
    let words = (hit.explanation?.words ?? []).map { word in
      let found = word.found.map { ", “\($0)” in \(word.field ?? "")" } ?? ""
      return Entry(name: "“\(word.typed)”", text: word.match + found)
    }
    let rules = steps.map { step in
      let loss = deciding.flatMap { $0 == step ? "  ◂ the hit above has: \($1.bucket)" : nil }
      return Entry(name: step.rule, text: step.bucket + (loss ?? ""))
    }
    self.init(heading: "Why " + hit.title.snippet().text, entries: words + rules)
  }
}

import Inkling

/// A scrollable page of labelled texts, such as a record's fields or the help.
struct Page {
  struct Entry {
    let name: String
    let text: String
    /// What the search matched in the text.
    var matches: [Range<String.Index>] = []
  }

  let heading: String
  let entries: [Entry]
}

extension Page {
  /// The id, the fields that the index knows with their matches, and then all others.
  init(_ hit: SearchHit<SearchDocument>, fields: [FieldInfo], setup: ScreenSetup) {
    let indexed = fields.filter { $0.name != "id" }.map { field in
      let highlight = hit.highlight(field.name)
      return Entry(name: field.name, text: highlight.text, matches: highlight.ranges)
    }
    let named = Set(fields.map(\.name) + ["id"])
    let others: [Entry]
    do {
      others = try setup.shownFields(hit.record()).filter { !named.contains($0.key) }.sorted {
        $0.key < $1.key
      }
      .map { Entry(name: $0.key, text: $0.value.description) }
    } catch {
      others = [Entry(name: "error", text: "\(error)")]
    }
    heading = hit.title.snippet().text
    entries = [Entry(name: "id", text: hit.id)] + indexed + others
  }
}

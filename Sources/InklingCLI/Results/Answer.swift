import Inkling

/// A page of hits, and how long it took until their titles were highlighted.
struct Answer {
  let page: SearchPage<SearchDocument>
  let settings: IndexSettings
  /// The title of each hit.
  let titles: [Highlight]
  let duration: Duration

  var fields: [FieldInfo] { settings.info.fields }

  /// Times `search`.
  init(settings: IndexSettings, search: () async throws -> SearchPage<SearchDocument>) async throws
  {
    let start = ContinuousClock.now
    page = try await search()
    titles = page.hits.map(\.title)
    duration = start.duration(to: .now)
    self.settings = settings
  }

  func print(asJSON: Bool, on console: Console) throws {
    if asJSON {
      try console.output.writeBytes(json())
    } else {
      try console.output.print(lines(columns: console.output.columns))
    }
    for id in page.undecodableIDs {
      console.errors.warn("Record '\(id)' matches, but is damaged and was left out.")
    }
  }
}

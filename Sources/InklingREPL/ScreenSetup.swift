import Inkling

/// What a search screen is for, and how it starts.
package struct ScreenSetup: Sendable {
  package enum Purpose: Sendable {
    /// Enter opens a record.
    case browse
    /// Enter chooses a hit and closes the screen.
    case pickOne
    /// Tab marks hits, and Enter chooses them.
    case pickSeveral
  }

  /// What to call the records.
  package var title: String
  /// The text, order and filter to start with, and what a search forgives.
  package var query: SearchQuery
  package var purpose: Purpose
  /// What the import of the records had to say.
  package var notes: [String]
  /// The fields of a record that its page may show.
  package var shownFields: @Sendable (SearchDocument) -> [String: FieldValue] = { $0.fields }
  /// What fills the index, if its records are lines of input. They have no facets to offer.
  var feed: LineFeed?

  package init(
    title: String, query: SearchQuery = SearchQuery(), purpose: Purpose = .browse,
    notes: [String] = []
  ) {
    self.title = title
    self.query = query
    self.purpose = purpose
    self.notes = notes
  }
}

import Inkling

/// What the user chose in a picker.
package struct Choice: Sendable {
  /// The text in the field at that moment.
  package let text: String
  /// The chosen hits, in the order in which they were marked. There are none if nothing matched.
  package let hits: [SearchHit<SearchDocument>]
  /// Whether the hits were on screen when the user chose, as opposed to the user typing ahead of
  /// them.
  let wasSeen: Bool
}

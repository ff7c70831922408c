extension Array {
  /// Replaces the elements so that observers are always notified. `@Observable` skips a plain
  /// assignment of an equal array, and scopes and tokens are equal even if their counts or ids
  /// differ.
  mutating func overwrite(with elements: [Element]) { self = elements }
}

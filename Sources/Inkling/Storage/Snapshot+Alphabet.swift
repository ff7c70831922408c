import InklingText

extension Snapshot {
  /// The alphabet, unless nothing has been indexed yet.
  func knownAlphabet() throws -> KnownAlphabet? {
    guard let version = try alphabet.version() else { return nil }
    return try cache.value(for: .alphabet, version: version) { _ in
      guard let stored = try alphabet.read() else { throw SearchError.malformedData }
      return KnownAlphabet(alphabet: stored, foldsAlike: stored.folds(alikeUnder: layout))
    }
  }

  /// Why the index must be rebuilt to serve `wanted` with today's Unicode data, if it must.
  ///
  /// So that the first search need not wait, a reader takes a large alphabet on trust while the
  /// data have the name that they had. A writer never does.
  func reasonToRebuild(for wanted: Manifest, isForWriting: Bool) throws -> String? {
    let stored = layout.manifest
    if let reason = stored.reasonToRebuild(for: wanted) { return reason }
    let hasSameData = stored.rules == wanted.rules
    let isTrusted =
      try hasSameData && !isForWriting
      && alphabet.read()?.isSlowToExamine(under: layout) == true
    guard !isTrusted, let known = try knownAlphabet() else { return nil }
    guard known.foldsAlike else { return "some of its characters now fold or split differently" }
    guard !hasSameData || stored.locale != wanted.locale else { return nil }
    let collation = layout.rules.unicode.collation(locale: wanted.locale)
    let sortsAlike =
      try known.alphabet.sorts(alikeUnder: collation)
      && layout.fields.indices.allSatisfy {
        try Landmarks(field: $0, table: landmarks, collation: collation).loaded()
          .isInOrder(collation: collation)
      }
    return sortsAlike ? nil : "some of its texts now sort differently"
  }
}

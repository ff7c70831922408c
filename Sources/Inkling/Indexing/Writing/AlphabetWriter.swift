/// Keeps the ``Alphabet`` up to date through a write.
struct AlphabetWriter {
  private let snapshot: Snapshot
  private let known: KnownAlphabet?
  private var new: Set<Unicode.Scalar> = []

  init(_ snapshot: Snapshot) throws {
    (self.snapshot, known) = (snapshot, try snapshot.knownAlphabet())
  }

  mutating func note(_ draft: Draft) {
    for field in snapshot.layout.fields {
      draft.fields[field.name]?.forEachScalarBeyondASCII {
        if known?.members.contains($0) != true { new.insert($0) }
      }
    }
  }

  func finish() throws {
    guard known == nil || !new.isEmpty else { return }
    var alphabet = known?.alphabet ?? Alphabet(for: snapshot.layout)
    alphabet.add(Array(new), under: snapshot.layout)
    let added = KnownAlphabet(
      alphabet: alphabet, members: new.union(known?.members ?? []), foldsAlike: true)
    snapshot.cache.set(added, for: .alphabet, version: try snapshot.alphabet.write(alphabet))
  }
}

extension FieldValue {
  func forEachScalarBeyondASCII(_ visit: (Unicode.Scalar) -> Void) {
    switch self {
    case .text(let text):
      guard !text.isASCII else { return }
      for scalar in text.unicodeScalars where !scalar.isASCII { visit(scalar) }
    case .list(let values): for value in values { value.forEachScalarBeyondASCII(visit) }
    case .object: FieldValue.text(description).forEachScalarBeyondASCII(visit)
    case .null, .bool, .integer, .number, .date: break
    }
  }
}

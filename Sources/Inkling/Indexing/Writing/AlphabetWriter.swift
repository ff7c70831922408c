/// Keeps the ``Alphabet`` up to date through a write.
struct AlphabetWriter {
  private let snapshot: Snapshot
  private let known: KnownAlphabet?
  /// The known characters and the new ones.
  private var seen: ScalarSet
  private var new: [Unicode.Scalar] = []

  init(_ snapshot: Snapshot) throws {
    (self.snapshot, known) = (snapshot, try snapshot.knownAlphabet())
    seen = known?.members ?? ScalarSet()
  }

  mutating func note(_ values: [FieldValue]) {
    for value in values {
      value.forEachScalarBeyondASCII {
        guard !seen.contains($0) else { return }
        seen.insert($0)
        new.append($0)
      }
    }
  }

  func finish() throws {
    guard known == nil || !new.isEmpty else { return }
    var alphabet = known?.alphabet ?? Alphabet(for: snapshot.layout)
    alphabet.add(new, under: snapshot.layout)
    let added = KnownAlphabet(alphabet: alphabet, foldsAlike: true)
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

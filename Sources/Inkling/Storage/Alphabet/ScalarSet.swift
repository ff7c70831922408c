/// A set of Unicode scalars, with a bit for each. A write asks it about every character beyond
/// ASCII, and hashing one would take ten times as long.
struct ScalarSet: Sendable {
  private var bitmap: Bitmap = Bitmap(end: 0)

  func contains(_ scalar: Unicode.Scalar) -> Bool { bitmap.contains(scalar.value) }

  mutating func insert(_ scalar: Unicode.Scalar) {
    bitmap.extend(to: Int(scalar.value) + 1)
    _ = bitmap.insert([scalar.value])
  }
}

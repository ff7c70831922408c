/// The edit distance between a typed word and another that is spelled out a letter at a time.
///
/// An edit inserts, deletes or replaces a letter, or swaps two neighbours. Letters can be taken
/// back, so words that begin alike share the work.
package struct EditTable {
  @usableFromInline let typed: [UInt32]
  @usableFromInline var letters: [UInt32]
  /// A row for each length of the spelled word, and in it a cell for each length of the typed one.
  @usableFromInline var cells: [UInt8]

  /// The number of letters spelled so far, which may not exceed ``maximumKeyLength``.
  @usableFromInline package internal(set) var depth: Int = 0

  package init(typed: [UInt32]) {
    self.typed = typed
    letters = Array(repeating: 0, count: maximumKeyLength)
    cells = Array(repeating: 0, count: (typed.count + 1) * (maximumKeyLength + 1))
    for column in 0...typed.count { cells[column] = UInt8(clamping: column) }
  }

  /// The distance between the typed word and the letters so far.
  @inlinable package var distance: Int { Int(cells[(depth + 1) * (typed.count + 1) - 1]) }

  /// Spells one more letter, and returns the least distance that any continuation can have.
  @inlinable @discardableResult
  package mutating func push(_ letter: UInt32) -> Int {
    let width = typed.count + 1
    let previous = depth > 0 ? letters[depth - 1] : UInt32.max
    letters[depth] = letter
    depth += 1
    let row = depth * width
    return cells.withUnsafeMutableBufferPointer { [typed, depth] cells in
      var left = UInt8(truncatingIfNeeded: depth)
      var least = left
      var typedBefore = UInt32.max - 1
      var cell = row
      cells[cell] = left
      for wanted in typed {
        cell &+= 1
        let replaced = cells[cell &- width &- 1] &+ (wanted == letter ? 0 : 1)
        left = min(replaced, min(left, cells[cell &- width]) &+ 1)
        if wanted == previous, typedBefore == letter {
          left = min(left, cells[cell &- 2 &* width &- 2] &+ 1)
        }
        cells[cell] = left
        least = min(least, left)
        typedBefore = wanted
      }
      return Int(least)
    }
  }

  /// Takes back the last letter.
  @inlinable package mutating func pop() { depth -= 1 }
}

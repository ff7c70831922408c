/// Seeded choices, so that a failure can be run again.
struct Dice {
  private var generator: SeededGenerator

  init(seed: Int) { generator = SeededGenerator(seed: UInt64(truncatingIfNeeded: seed)) }

  mutating func roll(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &generator) }

  mutating func oneIn(_ count: Int) -> Bool { roll(1...count) == 1 }

  mutating func pick<Element>(_ elements: [Element]) -> Element {
    elements[roll(0...elements.count - 1)]
  }

  mutating func several<Element>(
    _ count: ClosedRange<Int>, _ make: (inout Dice) -> Element
  ) -> [Element] {
    (0..<roll(count)).map { _ in make(&self) }
  }
}

/// Keeps the first few elements of a long sequence in some order, without sorting all of it.
/// Equal elements stay in the order in which they came.
struct Smallest<Element> {
  private let count: Int
  private let precedes: (Element, Element) -> Bool
  private var kept: [Element] = []
  /// No element from this one on can be among the first.
  private var threshold: Element?

  init(_ count: Int, by precedes: @escaping (Element, Element) -> Bool) {
    self.count = count
    self.precedes = precedes
  }

  var sorted: [Element] { Array(kept.sorted(by: precedes).prefix(count)) }

  mutating func insert(_ element: Element) {
    if let threshold, !precedes(element, threshold) { return }
    kept.append(element)
    guard kept.count / 2 > count else { return }
    kept = sorted
    threshold = kept.last
  }
}

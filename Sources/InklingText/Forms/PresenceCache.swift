/// A vocabulary's answers so far, as a trie, so that one absent prefix answers for all below it.
struct PresenceCache {
  private struct Node {
    let byte: UInt8
    var presence: Presence?
    var firstChild: Int?
    var nextSibling: Int?
  }

  private var nodes: [Node] = [Node(byte: 0, presence: .prefixOnly)]

  /// Asks at most twice: about the first letter at which `key` leaves the known paths, since that
  /// mostly rules out several endings at once, and then about all of it.
  mutating func presence(
    of key: Slice<Key>, asking vocabulary: (Key) throws -> Presence
  ) rethrows -> Presence {
    let knownCount = nodes.count
    var hasAsked = false
    var node = 0
    for index in key.indices {
      node = child(of: node, for: key[index])
      let isLast = index == key.endIndex - 1
      let isFirstNewLetter =
        !isLast && !hasAsked && node >= knownCount && key[index + 1].startsScalar
      if nodes[node].presence == nil, isLast || isFirstNewLetter {
        nodes[node].presence = try vocabulary(Key(key[...index]))
        hasAsked = true
      }
      if nodes[node].presence == .absent { break }
    }
    return nodes[node].presence ?? .prefixOnly
  }

  private mutating func child(of parent: Int, for byte: UInt8) -> Int {
    var next = nodes[parent].firstChild
    while let child = next {
      if nodes[child].byte == byte { return child }
      next = nodes[child].nextSibling
    }
    nodes.append(Node(byte: byte, nextSibling: nodes[parent].firstChild))
    nodes[parent].firstChild = nodes.count - 1
    return nodes.count - 1
  }
}

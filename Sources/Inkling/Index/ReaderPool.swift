/// The connections that searches run on.
///
/// Two serve hits, so that a keystroke need not wait for the one that it cancelled to wind down.
/// A third serves counts and suggestions, which therefore never hold up a keystroke.
struct ReaderPool {
  enum Urgency {
    case interactive
    case background
  }

  let lanes: [Lane]
  private var loads: [Int] = [0, 0, 0]

  init(site: Site) {
    lanes = [
      Lane("reader.1", site: site, qos: .userInitiated),
      Lane("reader.2", site: site, qos: .userInitiated),
      Lane("reader.background", site: site, qos: .utility),
    ]
  }

  /// The number of a lane to use. The first is preferred, because its caches are the warmest.
  mutating func take(for urgency: Urgency) -> Int {
    let number = urgency == .background ? 2 : loads[0] <= loads[1] ? 0 : 1
    loads[number] += 1
    return number
  }

  mutating func giveBack(_ number: Int) { loads[number] -= 1 }
}

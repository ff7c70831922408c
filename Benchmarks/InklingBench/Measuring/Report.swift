import Foundation

/// Everything that a run measured.
struct Report {
  let corpus: String
  let typing: Latency
  /// By style, the share of traces that end with the wanted title among the first ten.
  var found: [String: Double] = [:]
  var latencies: [(name: String, latency: Latency)] = []
  var figures: [(name: String, label: String, value: Double)] = []
  var slowest: [Keystroke] = []

  mutating func add(_ name: String, _ latency: Latency) { latencies.append((name, latency)) }

  mutating func add(_ name: String, _ label: String, _ value: Double?) {
    if let value { figures.append((name, label, value)) }
  }

  var table: String {
    func row(_ name: String, _ cells: [String]) -> String {
      name.padding(toLength: 34, withPad: " ", startingAt: 0)
        + cells.map { String(repeating: " ", count: max(1, 9 - $0.count)) + $0 }.joined()
    }
    func number(_ value: Double) -> String { String(format: value < 100 ? "%.2f" : "%.0f", value) }
    let timed = ([("all keystrokes", typing)] + latencies).map { name, each in
      row(name, ["\(each.count)"] + [each.p50, each.p95, each.p99, each.max].map(number))
    }
    let sections = [
      [row("\(corpus), milliseconds", ["count", "p50", "p95", "p99", "max"])] + timed,
      found.sorted { $0.key < $1.key }.map { row("found, \($0.key)", [number($0.value)]) }
        + figures.map { row($0.label, [number($0.value)]) },
      slowest.map { row($0.text.debugDescription, [number($0.milliseconds)]) },
    ]
    return sections.map { $0.joined(separator: "\n") }.joined(separator: "\n\n")
  }

  func json() throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return String(decoding: try encoder.encode(self), as: UTF8.self)
  }
}

extension Report: Encodable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  func encode(to encoder: any Encoder) throws {
    try typing.encode(to: encoder)
    var members: [(String, any Encodable)] = [
      ("engine", "inkling"), ("corpus", corpus), ("found", found),
      ("latencies", Dictionary(latencies) { $1 }), ("slowest", slowest.map(\.text)),
    ]
    members += figures.map { ($0.name, $0.value) }
    var container = encoder.container(keyedBy: Key.self)
    for (name, value) in members { try container.encode(value, forKey: Key(stringValue: name)) }
  }
}

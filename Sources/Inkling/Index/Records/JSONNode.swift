/// The encoded form of one value, as a tree. It is turned into bytes only when the whole record is
/// done, because a value may fill its containers in any order.
final class JSONNode {
  enum Shape {
    case single
    case list
    case object
  }

  private struct Member {
    /// It is empty unless the node is an object.
    let name: String
    let value: EncodedValue
  }

  let codingPath: [any CodingKey]
  /// For a set or a dictionary that encodes as a list, the number of values in each entry. The
  /// entries are sorted when the list is written.
  var unorderedEntryLength: Int?

  private let nesting: Nesting
  private var shape: Shape?
  private var hasSeveralShapes: Bool = false
  private var members: [Member] = []
  /// The members that are nodes, by name. It is made when a nested container is first asked for.
  private var nodesByName: [String: JSONNode]?

  init(codingPath: [any CodingKey], nesting: Nesting) {
    (self.codingPath, self.nesting) = (codingPath, nesting)
  }

  var count: Int { members.count }
  var isBlank: Bool { shape == nil }

  func take(_ wanted: Shape) {
    hasSeveralShapes = hasSeveralShapes || (shape != nil && shape != wanted)
    shape = wanted
    if wanted == .object { members.reserveCapacity(8) }
  }

  /// Adds a member. If an object gets two members with the same name, the later one is written.
  func append(_ value: EncodedValue, named name: String = "") {
    members.append(Member(name: name, value: value))
    guard nodesByName != nil else { return }
    nodesByName?[name] = if case .node(let node) = value { node } else { nil }
  }

  /// The member with a name, if it is a node.
  func node(named name: String) -> JSONNode? {
    if nodesByName == nil {
      nodesByName = members.reduce(into: [:]) { nodes, member in
        nodes[member.name] = if case .node(let node) = member.value { node } else { nil }
      }
    }
    return nodesByName?[name]
  }

  func write(to json: inout [UInt8]) throws {
    try nesting.validate()
    guard !hasSeveralShapes else {
      let reason = "A value asked for containers of different kinds."
      throw EncodingError.invalidValue(
        "", EncodingError.Context(codingPath: codingPath, debugDescription: reason))
    }
    switch shape {
    case .single: try members.last?.value.write(to: &json)
    case .list: try writeList(to: &json)
    case .object, nil: try writeObject(to: &json)
    }
  }

  private func writeObject(to json: inout [UInt8]) throws {
    members.sort { $0.name.utf8.lexicographicallyPrecedes($1.name.utf8) }
    let members = members
    json.append(UInt8(ascii: "{"))
    for (index, member) in members.enumerated() {
      let isLast = index + 1 == members.count
      guard isLast || members[index + 1].name != member.name else { continue }
      json.append(jsonString: member.name)
      json.append(UInt8(ascii: ":"))
      try member.value.write(to: &json)
      if !isLast { json.append(UInt8(ascii: ",")) }
    }
    json.append(UInt8(ascii: "}"))
  }

  private func writeList(to json: inout [UInt8]) throws {
    json.append(UInt8(ascii: "["))
    if let length = unorderedEntryLength {
      let entries = try stride(from: 0, to: members.count, by: length).map { start in
        var entry: [UInt8] = []
        try Self.write(members[start...].prefix(length), to: &entry)
        return entry
      }
      json += entries.sorted { $0.lexicographicallyPrecedes($1) }
        .joined(separator: [UInt8(ascii: ",")])
    } else {
      try Self.write(members[...], to: &json)
    }
    json.append(UInt8(ascii: "]"))
  }

  private static func write(_ members: ArraySlice<Member>, to json: inout [UInt8]) throws {
    for (offset, member) in members.enumerated() {
      if offset > 0 { json.append(UInt8(ascii: ",")) }
      try member.value.write(to: &json)
    }
  }
}

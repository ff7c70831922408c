/// How far down in a record a value is being encoded. Encoding and decoding recurse, and a thread on
/// Apple's systems has only 512 KB of stack.
struct Nesting {
  struct TooDeep: Error {}

  /// The lists and objects around the value.
  private let containers: Int
  /// The number of enclosing values that encode as their content and add no container, as an
  /// optional does.
  private let wrappers: Int

  var inside: Nesting { Nesting(containers: containers + 1, wrappers: wrappers) }
  var wrapped: Nesting { Nesting(containers: containers, wrappers: wrappers + 1) }

  /// Throws if it is past ``SearchLimits/nesting``.
  func validate() throws {
    guard containers <= SearchLimits.nesting, wrappers <= SearchLimits.nesting + 1 else {
      throw TooDeep()
    }
  }
}

extension Nesting {
  init() { self.init(containers: 0, wrappers: 0) }
}

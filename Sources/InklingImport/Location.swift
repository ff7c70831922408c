/// A place in the input, for messages.
package struct Location: Sendable, Hashable, CustomStringConvertible {
  /// The file's path as it was given, or another name for the source.
  package var source: String

  /// The line, counted from 1. Nil stands for the whole source.
  package var line: Int?

  package var description: String {
    line.map { "\(source):\($0)" } ?? source
  }
}

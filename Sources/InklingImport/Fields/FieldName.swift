import Foundation

/// Field names as people type them.
package enum FieldName {
  /// What `First Name`, `first_name` and `firstName` have in common.
  package static func key(_ name: String) -> String {
    name.lowercased().filter { !$0.isWhitespace && $0 != "_" && $0 != "-" }
  }

  /// A header cell in lower case with single spaces, so that its spelling makes no difference.
  static func tidied(_ header: String) -> String {
    header.lowercased().precomposedStringWithCanonicalMapping
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}

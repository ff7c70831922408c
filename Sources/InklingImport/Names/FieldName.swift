import Foundation

/// Field names as people type them.
package enum FieldName {
  /// The name in lower case without separators: `First Name`, `first_name` and `firstName` all
  /// become `firstname`.
  package static func key(_ name: String) -> String {
    name.lowercased().filter { !$0.isWhitespace && $0 != "_" && $0 != "-" }
  }

  /// The words of a name in lower case, such as `time` and `added` for `timeAdded`.
  static func words(_ name: String) -> [String] {
    var (spaced, previous) = ("", Character(" "))
    for character in name.prefix(200) {
      if character.isUppercase, previous.isLowercase { spaced += " " }
      spaced += character.lowercased()
      previous = character
    }
    return spaced.split { !$0.isLetter }.map(String.init)
  }

  /// A header cell in lower case with single spaces, so that its spelling makes no difference.
  static func tidied(_ header: String) -> String {
    header.lowercased().precomposedStringWithCanonicalMapping
      .split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}

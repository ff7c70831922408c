import Inkling
import InklingImport

extension [FieldInfo] {
  /// The field that `typed` refers to, ignoring case and separators, or else `typed` itself. An
  /// import lowercases a table's headers, and `Unit Price` must still find its field.
  func name(like typed: String) -> String {
    let alike = map(\.name).filter { FieldName.key($0) == FieldName.key(typed) }
    return alike.count == 1 ? alike[0] : typed
  }
}

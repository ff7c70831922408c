/// A key press, or a paste.
package enum Key: Hashable, Sendable {
  /// One typed scalar. A combining mark arrives by itself, after its base.
  case character(Unicode.Scalar)

  /// Everything pasted at once, as it was sent.
  case paste(String)

  /// A lowercase letter with Ctrl held, other than those that have a case of their own.
  case control(Unicode.Scalar)

  case enter, tab, backTab, escape
  case backspace, backspaceWord, delete
  case up, down, left, right, wordLeft, wordRight
  case home, end, pageUp, pageDown
}

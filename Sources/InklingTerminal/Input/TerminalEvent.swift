/// Something that a full-screen program has to answer.
package enum TerminalEvent: Hashable, Sendable {
  case key(Key)

  /// The window has this size now and must be drawn again. Also sent after a suspension, and
  /// for Ctrl-L.
  case resize(TerminalSize)
}

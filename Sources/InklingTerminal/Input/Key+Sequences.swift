extension Key {
  /// The key that sends this one ASCII byte.
  init?(ascii byte: UInt8) {
    switch byte {
    case 0x0A, 0x0D: self = .enter
    case 0x09: self = .tab
    case 0x08, 0x7F: self = .backspace
    case 0x01...0x1A: self = .control(Unicode.Scalar(byte + 0x60))
    case 0x20...0x7E: self = .character(Unicode.Scalar(byte))
    default: return nil
    }
  }

  /// The key that sends Esc and then `sequence`, in the dialects of xterm, rxvt and tmux.
  init?(escapeSequence sequence: String) {
    switch sequence {
    case "[A", "OA": self = .up
    case "[B", "OB": self = .down
    case "[C", "OC": self = .right
    case "[D", "OD": self = .left
    case "[1;3C", "[1;5C", "Oc", "f": self = .wordRight
    case "[1;3D", "[1;5D", "Od", "b": self = .wordLeft
    case "[H", "OH", "[1~", "[7~": self = .home
    case "[F", "OF", "[4~", "[8~": self = .end
    case "[3~": self = .delete
    case "[5~": self = .pageUp
    case "[6~": self = .pageDown
    case "[Z": self = .backTab
    case "OM": self = .enter
    case "\u{7F}": self = .backspaceWord
    default: return nil
    }
  }
}

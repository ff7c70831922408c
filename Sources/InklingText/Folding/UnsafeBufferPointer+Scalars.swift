extension UnsafeBufferPointer<UInt8> {
  /// The scalar that begins at an offset of valid UTF-8.
  @inline(__always)
  func scalar(at offset: Int) -> Unicode.Scalar {
    let width = (~self[offset]).leadingZeroBitCount
    var value = UInt32(self[offset] & (0x7F &>> width))
    for index in 1..<Swift.max(width, 1) {
      value = value &<< 6 | UInt32(self[offset + index] & 0x3F)
    }
    return Unicode.Scalar(value) ?? "\u{FFFD}"
  }
}

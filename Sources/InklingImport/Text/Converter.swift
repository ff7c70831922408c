import Foundation

/// The system's `iconv`, which checks text and turns it into UTF-8.
final class Converter {
  private let descriptor: iconv_t

  /// Returns `nil` if the system knows no encoding of that name.
  init?(from name: String) {
    guard let descriptor = iconv_open("UTF-8", name), Int(bitPattern: descriptor) != -1 else {
      return nil
    }
    self.descriptor = descriptor
  }

  deinit { iconv_close(descriptor) }

  /// Removes the valid, complete characters from the start of `bytes`, and returns them as UTF-8.
  /// With no bytes, it flushes any letter that `iconv` held back in case an accent followed.
  func convert(_ bytes: inout [UInt8]) -> [UInt8] {
    var left = bytes.count
    let text = [UInt8](unsafeUninitializedCapacity: 4 * bytes.count + 16) { output, count in
      bytes.withUnsafeMutableBytes { input in
        var from = left == 0 ? nil : input.bindMemory(to: CChar.self).baseAddress
        var to = UnsafeMutableRawBufferPointer(output).bindMemory(to: CChar.self).baseAddress
        var room = output.count
        iconv(descriptor, &from, &left, &to, &room)
        count = output.count - room
      }
    }
    bytes.removeFirst(bytes.count - left)
    return text
  }
}

import Foundation

/// The raw bytes of a file, a pipe or an array, a chunk at a time.
package final class ByteStream {
  static let chunkSize: Int = 1 << 16

  /// What to call the stream in messages.
  let name: String
  private(set) var bytesRead: Int = 0

  /// Nil once there is nothing more to read from it.
  private var handle: FileHandle?
  private var waiting: ArraySlice<UInt8>

  init(_ bytes: [UInt8] = [], then handle: FileHandle? = nil, name: String) {
    (waiting, self.handle, self.name) = (bytes[...], handle, name)
  }

  /// Opens a file. It calls `open` directly, whose errors distinguish a missing file from a
  /// forbidden one more clearly than Foundation's.
  package static func open(_ path: String) throws -> FileHandle {
    let descriptor = Foundation.open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw lastError(in: path) }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  /// Reads whatever bytes are ready. `FileHandle`'s own methods would wait for a full buffer, or
  /// trap on errors.
  package static func read(_ handle: FileHandle, named name: String) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: chunkSize) { buffer, count in
      var received = 0
      repeat {
        received = Foundation.read(handle.fileDescriptor, buffer.baseAddress, chunkSize)
      } while received < 0 && errno == EINTR
      guard received >= 0 else { throw lastError(in: name) }
      count = received
    }
  }

  /// The next chunk. Every chunk but the last is full, so guesses about the format never depend on
  /// how fast a pipe delivers.
  func next() throws -> [UInt8] {
    while waiting.count < Self.chunkSize, let open = handle {
      let bytes = try Self.read(open, named: name)
      if bytes.isEmpty { handle = nil } else { waiting = (Array(waiting) + bytes)[...] }
    }
    let chunk = Array(waiting.prefix(Self.chunkSize))
    waiting = waiting.dropFirst(chunk.count)
    bytesRead += chunk.count
    return chunk
  }

  private static func lastError(in name: String) -> ImportError {
    ImportError(.unreadable(reason: String(cString: strerror(errno))), at: Location(source: name))
  }
}

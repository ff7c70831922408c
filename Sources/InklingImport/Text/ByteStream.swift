import Foundation

/// The raw bytes of a file, a pipe or an array, a chunk at a time.
final class ByteStream {
  static let chunkSize: Int = 1 << 16

  /// What to call the stream in messages.
  let name: String
  private(set) var bytesRead: Int = 0

  private let handle: FileHandle?
  private var remaining: ArraySlice<UInt8> = []

  init(descriptor: Int32, name: String, closing: Bool = false) {
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: closing)
    self.name = name
  }

  convenience init(path: String) throws {
    // Foundation's own errors do not tell a missing file from a forbidden one as plainly as errno.
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Self.lastError(in: path) }
    self.init(descriptor: descriptor, name: path, closing: true)
  }

  init(_ bytes: [UInt8], name: String) {
    handle = nil
    remaining = bytes[...]
    self.name = name
  }

  /// The size of the file at `path`, or nil if it is a pipe, a device or not there.
  static func sizeOfRegularFile(at path: String) -> Int? {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
    return Int(status.st_size)
  }

  /// The next chunk. Only the last is short, so a pipe's timing never changes what is guessed.
  func next() throws -> [UInt8] {
    let chunk = try handle.map(fill) ?? Array(remaining.prefix(Self.chunkSize))
    remaining = remaining.dropFirst(chunk.count)
    bytesRead += chunk.count
    return chunk
  }

  private func fill(from handle: FileHandle) throws -> [UInt8] {
    try [UInt8](unsafeUninitializedCapacity: Self.chunkSize) { buffer, count in
      while count < Self.chunkSize, let start = buffer.baseAddress {
        let received = read(handle.fileDescriptor, start + count, Self.chunkSize - count)
        if received == 0 { return }
        if received < 0, errno != EINTR { throw Self.lastError(in: name) }
        count += max(received, 0)
      }
    }
  }

  private static func lastError(in name: String) -> ImportError {
    ImportError(.unreadable(reason: String(cString: strerror(errno))), at: Location(source: name))
  }
}

import Foundation

/// Somewhere to read records from.
package enum ImportSource: Sendable {
  /// A data file, recognised by its content, or a folder of notes or of data files.
  case path(String)
  /// The process's standard input, recognised by its content.
  case standardInput
  /// The contents of a data file, and what to call it in messages.
  case bytes([UInt8], name: String)

  /// The number of bytes in the source, or nil if that is unknown, as it is for a pipe.
  package var size: Int? {
    switch self {
    case .path(let path): FileStatus(of: path).size ?? (try? Folder(path))?.size
    case .standardInput: nil
    case .bytes(let bytes, _): bytes.count
    }
  }

  /// Opens the source with the reader that its content calls for.
  func open(_ options: ImportOptions) throws -> any RecordReader {
    if case .path(let path) = self, FileStatus(of: path) == .folder {
      return try Folder(path).reader(options)
    }
    var cursor = try text(encoding: options.encoding)
    switch try options.format(ofTextAt: &cursor) {
    case .json: return try JSONReader(cursor, options: options)
    case .table: return try TableReader(cursor, options: options)
    case .lines: return ListReader(cursor)
    }
  }

  /// Opens the source as text.
  func text(encoding: TextEncoding?) throws -> TextCursor {
    let stream =
      switch self {
      case .path(let path): ByteStream(then: try ByteStream.open(path), name: path)
      case .standardInput: ByteStream(then: .standardInput, name: "standard input")
      case .bytes(let bytes, let name): ByteStream(bytes, name: name)
      }
    return TextCursor(TextDecoder(stream, encoding: encoding))
  }

  /// The source's lines if it is a plain list, and otherwise nil.
  package func lines(_ options: ImportOptions) throws -> [String]? {
    guard var reader = try open(options) as? ListReader else { return nil }
    var lines: [String] = []
    while let line = try reader.nextLine() { lines.append(line.text) }
    return lines
  }
}

import Foundation

extension ImportSource {
  /// The bytes that reading will take in, or nil if that cannot be known beforehand.
  var size: Int? {
    switch self {
    case .path(let path) where Self.isFolder(path): try? FolderReader(path, encoding: nil).size
    case .path(let path): ByteStream.sizeOfRegularFile(at: path)
    case .standardInput: nil
    case .bytes(let bytes, _): bytes.count
    }
  }

  /// Opens the source with the reader that its content calls for.
  func open(_ options: ImportOptions) throws -> any RecordReader {
    let stream: ByteStream
    switch self {
    case .path(let path) where Self.isFolder(path):
      return try FolderReader(path, encoding: options.encoding)
    case .path(let path): stream = try ByteStream(path: path)
    case .standardInput: stream = ByteStream(descriptor: STDIN_FILENO, name: "standard input")
    case .bytes(let bytes, let name): stream = ByteStream(bytes, name: name)
    }
    var cursor = TextCursor(TextDecoder(stream, encoding: options.encoding))
    switch try options.format ?? Self.format(ofTextAt: &cursor) {
    case .json: return JSONReader(cursor, wrapperKey: options.wrapperKey)
    case .table: return try TableReader(cursor, options: options)
    }
  }

  private static func isFolder(_ path: String) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
      && isFolder.boolValue
  }

  private static func format(ofTextAt cursor: inout TextCursor) throws -> ImportOptions.Format {
    let start = try cursor.lookAhead(4_096).drop(while: \.isWhitespace)
    if start.starts(with: "```".utf8) { throw ImportError(.codeFence, at: cursor.location) }
    if start.first == "{" || start.starts(with: "//".utf8) { return .json }
    guard start.first == "[" else { return .table }
    // A header such as `[id],[name]` starts with a bracket too.
    return start.dropFirst().first { !$0.isWhitespace }?.isLetter == true ? .table : .json
  }
}

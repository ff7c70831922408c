import Foundation

/// What is at a path, after following links.
package enum FileStatus: Hashable {
  case file(size: Int)
  case folder
  case pipe
  case absent
  case other

  package init(of path: String) {
    var status = stat()
    self =
      switch stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil {
      case S_IFREG: .file(size: Int(status.st_size))
      case S_IFDIR: .folder
      case S_IFIFO: .pipe
      case nil: .absent
      default: .other
      }
  }

  /// The size, if it is a regular file.
  package var size: Int? { if case .file(let size) = self { size } else { nil } }
}

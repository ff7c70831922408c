import Foundation
import InklingImport

/// A folder beside an index in which it is built, so that it appears whole or not at all.
///
/// The folder is locked. A second process that creates the same index waits and then adds to it,
/// and what a killed process left behind is cleared by the next.
struct Staging {
  private static let sideFiles: [String] = ["-wal", "-shm", "-journal"]

  private let destination: String
  private let folder: String
  private let lock: Int32

  /// Where to build the index.
  var index: IndexFile { IndexFile(path: file) }

  private var file: String { folder + "/index" }
  private var files: [String] { [file] + Self.sideFiles.map { file + $0 } }

  /// Prepares to build an index at `path`, or returns `nil` if something is there already.
  init?(for path: String) throws {
    guard Self.isVacant(path) else { return nil }
    try self.init(beside: path)
    guard Self.isVacant(path) else {
      remove()
      return nil
    }
  }

  /// Prepares to build an index beside `path`, whatever is there.
  init(beside path: String) throws {
    destination = URL(fileURLWithPath: path).resolvingSymlinksInPath().path
    folder = destination + ".inkling-partial"
    lock = try Self.lock(folder, for: path)
    for file in files { unlink(file) }
    Litter.add(files + [folder])
  }

  /// Moves the index, which must be closed, to its place.
  func publish() throws {
    // Closing folds the log into the file, unless the disk has just filled up.
    guard Self.isVacant(file + "-wal") else {
      throw Failure.system("finish \(destination)", code: ENOSPC)
    }
    // A deleted index may have left its log behind, which SQLite would apply to the new index.
    for suffix in Self.sideFiles { unlink(destination + suffix) }
    // An empty file that is being replaced may have been made private on purpose.
    var old = stat()
    if stat(destination, &old) == 0 { chmod(file, old.st_mode & 0o777) }
    guard rename(file, destination) == 0 else { throw Failure.system("create \(destination)") }
    let parent = open(URL(fileURLWithPath: folder).deletingLastPathComponent().path, O_RDONLY)
    fsync(parent)
    close(parent)
  }

  func remove() {
    Litter.forget(files + [folder])
    for file in files { unlink(file) }
    rmdir(folder)
    close(lock)
  }

  /// Whether there is nothing at `path`, or only an empty file such as `mktemp` makes.
  private static func isVacant(_ path: String) -> Bool {
    [.absent, .file(size: 0)].contains(FileStatus(of: path))
  }

  private static func lock(_ folder: String, for path: String) throws -> Int32 {
    while true {
      // Only the owner may enter the folder, since it may hold a copy of a private index.
      guard mkdir(folder, 0o700) == 0 || errno == EEXIST else {
        throw Failure.system("create \(path)")
      }
      let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
      if descriptor < 0, errno == ENOENT { continue }
      guard descriptor >= 0 else { throw Failure.system("use \(folder)") }
      flock(descriptor, LOCK_EX)
      // The previous holder removes the folder before it unlocks. So check that the locked folder
      // is still the one at this path, and otherwise try again.
      var (held, named) = (stat(), stat())
      if fstat(descriptor, &held) == 0, stat(folder, &named) == 0, held.st_ino == named.st_ino {
        return descriptor
      }
      close(descriptor)
    }
  }
}

import Foundation

/// Paths to remove if Ctrl-C or `kill` ends the process.
///
/// The process dies at once rather than winding down. Ctrl-C also ends the program that feeds a
/// pipe, and an import that lingered could take that for the end of its input and commit.
enum Litter {
  private static let paths: Shared<[String]> = Shared([])

  /// A null-terminated C copy of the paths for the signal handler, which may neither lock nor
  /// allocate. Each list is replaced and never freed, since the handler could be reading it.
  nonisolated(unsafe) private static var list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?

  /// Installs handlers that remove the paths before a signal ends the process. A signal that the
  /// parent process ignored stays ignored.
  static func removeOnSignals() {
    for number in [SIGINT, SIGTERM, SIGHUP] {
      let previous = signal(number) { number in
        var entry = Litter.list
        while let path = entry?.pointee {
          if unlink(path) != 0 { rmdir(path) }
          entry = entry?.successor()
        }
        signal(number, SIG_DFL)
        raise(number)
      }
      if previous != nil { signal(number, previous) }
    }
  }

  /// Adds paths to remove. A folder must come after its files.
  static func add(_ added: [String]) { change { $0 += added } }

  static func forget(_ forgotten: [String]) { change { $0.removeAll(where: forgotten.contains) } }

  private static func change(_ edit: (inout [String]) -> Void) {
    paths.withLock { paths in
      edit(&paths)
      let copy = UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>.allocate(
        capacity: paths.count + 1)
      _ = copy.initialize(from: paths.map { strdup($0) } + [nil])
      list = copy.baseAddress
    }
  }
}

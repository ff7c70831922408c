import Foundation
import InklingSQLite

/// Rebuilt copies of a read-only index, in the caches folder. Such an index cannot be rebuilt in
/// place, so searches use a copy.
///
/// Each index has a folder there, which also holds a symbolic link to the index. A copy's name is
/// made from the state of the index and the wanted manifest, so a stale copy is never picked up.
struct ConvertedCopies {
  private static let link: String = "source"

  private let context: IndexContext
  private let files: FileManager = .default

  init(of context: IndexContext) { self.context = context }

  /// Opens the copy for `wanted`, and builds it first if there is none. If the copy cannot be saved
  /// in the caches folder, a temporary database is returned.
  func copy(of source: Database, for wanted: Manifest, by rebuild: Rebuild) throws -> Database {
    let file = try IndexFile(path: context.name)
    let watch = file.isInsideBundle ? nil : FileWatch(file)
    let stamp = file.stamp
    let copy = try source.watching {
      try self.copy(of: source, stamp: stamp, for: wanted, by: rebuild)
    }
    copy.watch = watch
    return copy
  }

  /// Removes the copies that no one has open.
  func removeAll() { if let folder { remove(folder) } }

  private func copy(
    of source: Database, stamp: IndexFile.Stamp, for wanted: Manifest, by rebuild: Rebuild
  ) throws -> Database {
    try source.connection.read {
      let generation = try StateTable(connection: source.connection).generation()
      let state = Self.name(for: "\(stamp) \(generation) \(FileFormat.version)".utf8)
      let purpose = try Self.name(for: wanted.withoutUnicodeData.encoded())
      let url = folder?.appending(path: "\(state)-\(purpose).inkling")
      if let url, let kept = try? open(url, for: wanted) { return kept }
      let temporary = try rebuild.copy(of: source.contents()).database
      guard let url else { return temporary }
      do {
        try makeRoom(for: url, keeping: state)
        try Backup(path: url.path, options: context.options).write(from: temporary)
      } catch is SearchError, is CocoaError {
        // The caches folder is full or not writable, or another process has just made the same
        // copy.
      }
      return (try? open(url, for: wanted)) ?? temporary
    }
  }

  private var folder: URL? {
    let caches =
      context.options.cachesFolder ?? files.urls(for: .cachesDirectory, in: .userDomainMask).first
    return caches?.appending(components: "Inkling", Self.name(for: context.name.utf8))
  }

  private func open(_ url: URL, for wanted: Manifest) throws -> Database? {
    guard let lease = FileLease(url) else { return nil }
    let database = try Database(context, path: url.path, access: .immutable)
    (database.isWritable, database.lease) = (false, lease)
    try database.prepareForReading()
    let reason = try database.read { try $0.reasonToRebuild(for: wanted, isForWriting: false) }
    return reason == nil ? database : nil
  }

  /// Removes the copies of this index's earlier states, and the copies of indexes that no longer
  /// exist. An index in an app's bundle gets a new path with each update.
  private func makeRoom(for copy: URL, keeping state: String) throws {
    let folder = copy.deletingLastPathComponent()
    try files.createDirectory(
      at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    try? files.createSymbolicLink(
      atPath: folder.appending(path: Self.link).path, withDestinationPath: context.name)
    let orphans = try contents(of: folder.deletingLastPathComponent()).filter {
      !files.fileExists(atPath: $0.appending(path: Self.link).path)
    }
    let outdated = try contents(of: folder).filter {
      let name = $0.lastPathComponent
      return name != Self.link && !(name.hasPrefix(state) && name.hasSuffix(".inkling"))
    }
    for url in orphans + outdated + [copy] { remove(url) }
  }

  /// Removes a copy or a folder of copies, except for copies that are open.
  private func remove(_ url: URL) {
    guard url.pathExtension != "inkling" else {
      withExtendedLifetime(FileLease(url, isExclusive: true)) { if $0 != nil { unlink(url.path) } }
      return
    }
    let copies = { ((try? contents(of: url)) ?? []).filter { $0.pathExtension == "inkling" } }
    for copy in copies() { remove(copy) }
    if copies().isEmpty { try? files.removeItem(at: url) }
  }

  private func contents(of folder: URL) throws -> [URL] {
    try files.contentsOfDirectory(atPath: folder.path).map { folder.appending(path: $0) }
  }

  private static func name(for bytes: some Sequence<UInt8>) -> String {
    String(UInt64(bitPattern: Digest(bytes).value), radix: 16)
  }
}

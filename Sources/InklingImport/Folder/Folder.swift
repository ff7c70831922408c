import Foundation

/// The files to import from a folder and its subfolders: its notes, or else its data files.
struct Folder {
  typealias File = (path: String, id: String, suffix: String)

  private static let noteSuffixes: [String] = ["txt", "text"] + NoteReader.markdownSuffixes
  private static let dataSuffixes: [String] = ["json", "jsonl", "ndjson", "geojson", "csv", "tsv"]

  private let files: [File]
  private let hasNotes: Bool
  private let notices: [ImportNotice]

  init(_ path: String) throws {
    // Ids start with the folder's name, so that a README in one does not replace that of another.
    let name = URL(fileURLWithPath: path).standardizedFileURL.lastPathComponent
    let all = try Self.files(in: path.hasSuffix("/") ? String(path.dropLast()) : path, as: name)
    let regular = all.filter { FileStatus(of: $0.path).size != nil }
    let notes = regular.filter { Self.noteSuffixes.contains($0.suffix) }
    hasNotes = !notes.isEmpty
    files = hasNotes ? notes : regular.filter { Self.dataSuffixes.contains($0.suffix) }
    let skipped = all.count - files.count
    notices = skipped == 0 ? [] : [.skippedFiles(skipped, in: path, hasNotes: hasNotes)]
  }

  var size: Int { files.reduce(0) { $0 + (FileStatus(of: $1.path).size ?? 0) } }

  func reader(_ options: ImportOptions) -> any RecordReader {
    hasNotes
      ? NoteReader(files: files[...], encoding: options.encoding, notices: notices)
      : RecordChain(files.map { .path($0.path) }, options: options, notices: notices)
  }

  /// Gathers files in the order of their names. Links to folders are not followed: they can loop.
  private static func files(in folder: String, as id: String) throws -> [File] {
    let names: [String]
    do {
      names = try FileManager.default.contentsOfDirectory(atPath: folder + "/")
    } catch {
      throw ImportError(
        .unreadable(reason: error.localizedDescription), at: Location(source: folder))
    }
    return try names.sorted().filter { !$0.hasPrefix(".") }.flatMap { name -> [File] in
      let (path, id) = ("\(folder)/\(name)", "\(id)/\(name.precomposedStringWithCanonicalMapping)")
      var status = stat()
      return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
        ? try files(in: path, as: id)
        : [(path, id, URL(fileURLWithPath: path).pathExtension.lowercased())]
    }
  }
}

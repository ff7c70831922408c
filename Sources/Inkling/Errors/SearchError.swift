import Foundation

/// A failure in Inkling. Apart from `CancellationError` and the errors of your own sequences and
/// closures, it is the only thing that the library throws. A write that throws changes nothing.
///
/// ```swift
/// do {
///   try await library.upsert(book)
/// } catch let error as SearchError where error.code == .diskFull {
///   askForSpace()
/// }
/// ```
public struct SearchError: Error, Hashable, CustomStringConvertible, LocalizedError {
  /// A kind of failure. Later releases may add more.
  public struct Code: Hashable, Sendable, CustomStringConvertible {
    /// The name of the code.
    public let description: String

    private init(_ name: String) { description = name }

    /// The schema has no text field, or contradicts itself.
    public static let invalidSchema: Code = Code("invalidSchema")
    /// A query names a field that the schema does not declare for that use.
    public static let unknownField: Code = Code("unknownField")
    /// A query asks for something impossible, such as a negative offset.
    public static let invalidQuery: Code = Code("invalidQuery")
    /// A record or a query is beyond one of the ``SearchLimits``.
    public static let limitExceeded: Code = Code("limitExceeded")
    /// A record or its id could not be encoded.
    public static let unencodableRecord: Code = Code("unencodableRecord")
    /// A stored record no longer decodes.
    public static let undecodableRecord: Code = Code("undecodableRecord")
    /// There is no index at the URL, or the index belongs to a model that stores no records.
    public static let notFound: Code = Code("notFound")
    /// The file is something other than an index, or was given as a shipped index and is not one.
    public static let notAnIndex: Code = Code("notAnIndex")
    /// A later release of Inkling wrote the file.
    public static let newerFormat: Code = Code("newerFormat")
    /// The index must be rebuilt, and ``SearchIndexOptions/allowsRebuild`` forbids it.
    public static let rebuildRequired: Code = Code("rebuildRequired")
    /// The index cannot be written to.
    public static let readOnly: Code = Code("readOnly")
    /// Another process held the lock for longer than ``SearchIndexOptions/lockTimeout``, or a
    /// sequence tried to write to the index that it was being written to.
    public static let busy: Code = Code("busy")
    /// The disk that holds the index or the temporary folder is full.
    public static let diskFull: Code = Code("diskFull")
    /// The file is damaged. ``SearchIndex/repair(progress:)`` may mend it.
    public static let damaged: Code = Code("damaged")
    /// The file's protection prevents access until the device is unlocked.
    public static let deviceLocked: Code = Code("deviceLocked")
    /// The system failed to open, read or write a file.
    public static let storage: Code = Code("storage")
  }

  /// The kind of failure.
  public let code: Code

  /// What went wrong, in a sentence that names the cause.
  public let description: String

  /// The same as ``description``.
  public var errorDescription: String? { description }

  init(_ code: Code, _ description: String) {
    self.code = code
    self.description = description
  }
}

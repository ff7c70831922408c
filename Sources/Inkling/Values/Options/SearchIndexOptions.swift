import Foundation
import InklingText

/// How a ``SearchIndex`` is opened.
public struct SearchIndexOptions: Sendable {
  /// The language that text is folded and sorted in. With `nil`, a new index takes the current
  /// locale and an existing one keeps its own.
  public var locale: Locale?

  /// The languages whose word endings, small words and compounds a search understands.
  ///
  /// With `nil`, they are the language of ``locale``, the user's preferred languages, English, and
  /// the language that a word's script implies. Changing them needs no rebuild.
  public var languages: [Locale.Language]?

  /// Whether to refuse writes. A file that cannot be written to is read-only in any case.
  public var isReadOnly: Bool

  /// Whether opening may rebuild an index whose schema or language differs, or whose characters
  /// now fold or sort differently. Turn it off where time or memory is short, as in an app extension.
  public var allowsRebuild: Bool

  /// How long to wait for another process to finish writing.
  public var lockTimeout: Duration

  /// How often open sessions check for writes by other processes, or `nil` for never. A new search
  /// always sees those writes.
  public var refreshInterval: Duration?

  /// Called on a background queue with the progress of a rebuild that opening the index needs.
  public var onRebuildProgress: ProgressHandler?

  /// Called after each search, commit and rebuild, for your own logs and metrics. It runs on the
  /// queue that did the work, and should return quickly.
  public var onEvent: (@Sendable (IndexEvent) -> Void)?

  /// Returns other forms of a word, such as `swam` for `swim`, in addition to those that Inkling
  /// knows.
  ///
  /// It is called on a background queue with each folded word of a query, and must always give the
  /// same answer for the same word. Changing it needs no rebuild.
  public var wordForms: (@Sendable (_ word: String) -> [String])?

  /// The data protection class of the index, its log and its backups, on iOS and related systems.
  public var fileProtection: SearchFileProtection

  /// Whether each commit also waits for the drive to empty its cache, so that a power cut cannot lose
  /// it. Only Apple's systems need that, and turning it off makes their commits far faster.
  public var syncsFully: Bool

  /// Whether closing wipes deleted and overwritten text from the file, which it does by rewriting the
  /// file. Turn it off for a large index that holds nothing private.
  public var purgesOnClose: Bool

  /// A folder to use in place of the user's caches folder.
  package var cachesFolder: URL?
  package var unicode: any UnicodeBackend = platformUnicode
  package var tuning: Tuning = Tuning()

  /// Creates options. The defaults suit an app that owns its index.
  public init(
    locale: Locale? = nil, languages: [Locale.Language]? = nil, isReadOnly: Bool = false,
    allowsRebuild: Bool = true,
    lockTimeout: Duration = .seconds(5), refreshInterval: Duration? = .seconds(1),
    onRebuildProgress: ProgressHandler? = nil, onEvent: (@Sendable (IndexEvent) -> Void)? = nil,
    wordForms: (@Sendable (_ word: String) -> [String])? = nil,
    fileProtection: SearchFileProtection = .inherited, syncsFully: Bool = true,
    purgesOnClose: Bool = true
  ) {
    self.locale = locale
    self.languages = languages
    self.isReadOnly = isReadOnly
    self.allowsRebuild = allowsRebuild
    self.lockTimeout = lockTimeout
    self.refreshInterval = refreshInterval
    self.onRebuildProgress = onRebuildProgress
    self.onEvent = onEvent
    self.wordForms = wordForms
    self.fileProtection = fileProtection
    self.syncsFully = syncsFully
    self.purgesOnClose = purgesOnClose
  }
}

import Foundation
import InklingText

/// How a ``SearchIndex`` is opened.
public struct SearchIndexOptions: Sendable {
  /// The language that text is folded and sorted in. With `nil`, a new index takes the current
  /// locale and an existing one keeps its own.
  public var locale: Locale?

  /// The languages whose endings, small words and compounds are understood. With `nil` they are that
  /// of ``locale``, the user's preferred languages, English, and the one that a word's script
  /// implies. Changing them needs no rebuild.
  public var languages: [Locale.Language]?

  /// Whether to refuse writes. A file that cannot be written to is read-only in any case.
  public var isReadOnly: Bool

  /// Whether opening may rebuild an index whose schema or language differs, or whose characters
  /// now fold or sort differently. Turn it off where time or memory is short, as in an app extension.
  public var allowsRebuild: Bool

  /// How long to wait for another process to finish writing.
  public var lockTimeout: Duration

  /// How often open sessions look for the writes of other processes, or `nil` for never. A new
  /// search sees them at once either way.
  public var refreshInterval: Duration?

  /// Told how a rebuild on opening is going, on a background queue.
  public var onRebuildProgress: ProgressHandler?

  /// Told of each search, commit and rebuild that finishes, for your own logs and metrics. It is
  /// called on the queue that did the work, and should return quickly.
  public var onEvent: (@Sendable (IndexEvent) -> Void)?

  /// Gives the other forms of a word, such as `swam` for `swim`, on top of those that Inkling knows.
  /// It is called on a background queue with each folded word of a query, and must always answer
  /// alike. Changing it needs no rebuild.
  public var wordForms: (@Sendable (_ word: String) -> [String])?

  /// When iOS and its relatives let the index, its log and its backups be read.
  public var fileProtection: SearchFileProtection

  /// Whether each commit also waits for the drive to empty its cache, so that a power cut cannot lose
  /// it. Only Apple's systems need that, and turning it off makes their commits far faster.
  public var syncsFully: Bool

  /// Whether closing wipes deleted and overwritten text from the file, which it does by rewriting the
  /// file. Turn it off for a large index that holds nothing private.
  public var purgesOnClose: Bool

  /// Stands in for the user's caches folder.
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

/// The numbers that trade speed against space. None of them changes an answer.
package struct Tuning: Sendable {
  /// The cost, in rows read from FTS5, from which a term or a prefix has its answer saved as a set.
  package var broadCost: Int = 3_000
  /// One value in this many becomes a landmark of its field's order. It is about how many values
  /// a search must read to settle the end of a page.
  package var landmarkSpacing: Int = 64
  /// The most of the file that a searching connection maps, which is as much as SQLite allows.
  package var mappedBytes: Int = 0x7FFF_0000
  /// What a searching connection keeps of the pages that it has not mapped.
  package var pageCacheBytes: Int = 8 << 20

  /// The bytes of a rebuilt index that are kept in memory. The rest go to the temporary folder.
  package var rebuildCacheBytes: Int = 32 << 20
  /// A search reads a few records in place of the index only if they have less than this share of
  /// all positions. In a small index, looking a word up costs little.
  package var shareWorthOpening: Int64 = 4_096

  package init() {}

  /// Opening analyses up to this many of an index's characters even if the Unicode data seem to be
  /// the same. It takes about a millisecond.
  static let mostCharactersCheckedAtOpening: Int = 300

  // MARK: Sets

  /// What FTS5 spends on each distinct term under a prefix, in rows.
  static let costOfTerm: Int = 4
  /// How many positions FTS5 reads for the cost of one row.
  static let positionsPerRow: Int = 8
  /// How many times a prefix is looked at, on average, while it grows to ``broadCost``.
  static let reviewsUntilBroad: Int = 8
  /// A set's pending changes are folded in when they take this share of its size, so that every
  /// set is rewritten about once in this many commits.
  static let commitsBetweenFolds: Int = 512
  /// The bytes of pending changes that even a small set may have.
  static let leastPendingBytes: Int = 192
  /// What reading a record costs in rows read from FTS5, and what each of its positions adds.
  static let costOfRecord: Int = 500
  static let costOfPosition: Int = 20
  /// The most records, and positions in them, that a search reads in place of the index.
  static let mostOpenRecords: Int = 32
  static let mostOpenPositions: Int64 = 1_200
  /// How many titles are read in place of asking FTS5 for one. A page needs most of them anyway.
  static let titlesPerLookup: Int = 8

  // MARK: Ranking

  /// A page skips the records before it, unordered, if they are more than this share of a bucket.
  static let shareWorthSkipping: Int = 1_024
  /// A column's floors are used to find the first few of a set that has this many times as many.
  static let recordsWorthFloors: Int = 16
  /// What is slow to test is first tested on this many times the records that a page needs.
  static let sampledPages: Int = 8
  /// The records that BM25 scores in one go. Their numbers fit in the processor's nearest cache.
  static let recordsScoredAtOnce: Int = 1_024
  /// What it costs to give one record its place, in records that are read from a column.
  static let costOfPlacing: Int = 256

  // MARK: Records

  /// A title up to this many bytes is stored as it is, so that a hit shows it at no cost.
  static let longestPlainTitle: Int = 256
  /// A value longer than this is compressed by itself, so that others are read without it.
  static let longestSharedValue: Int = 4_096
  /// The first dictionary is sampled at this many records, and another each time that the index has
  /// grown by ``growthBetweenDictionaries``.
  static let recordsForDictionary: Int = 256
  static let growthBetweenDictionaries: Int = 16

  // MARK: Writing

  /// The most records, and bytes, that are handed from one core to the other at a time.
  static let recordsPerChunk: Int = 256
  static let bytesPerChunk: Int = 1 << 20
  /// How far analysis may run ahead, in bytes of records. SQLite writes in bursts.
  static let bytesAnalysedAhead: Int = 2 << 20
  /// Fewer records than this are not worth handing over.
  static let recordsWorthACore: Int = 16
  /// The most memory that a write keeps for replaced records, and again for changes to sets.
  static let mostBufferedBytes: Int = 24 << 20
  /// The most bytes of changes that are folded into the set of all records at once. Folding takes
  /// fifteen times as much memory.
  static let mostChangesToOneSet: Int = 256 << 10
  /// About how many landmarks a change reads that no other change of its write does.
  static let landmarksPerChange: Int = 4
  /// The most words whose counts a write keeps in memory.
  static let largestTally: Int = 380_000
  /// A write of this share of all positions merges the full-text table into one segment at once.
  static let shareForFullMerge: Int64 = 16
  /// When this share of the positions has been removed, later commits merge it bit by bit.
  static let shareOfRemoved: Int64 = 4
  /// Fewer positions than this are not worth either, as the merging of any commit gets through them.
  static let leastForFullMerge: Int64 = 20_000

  // MARK: Arrays

  /// The rows of an array that the main actor reads before it lets other work in.
  static let rowsReadAtOnce: Int = 1_024
  /// The bytes of an array's terms that FTS5 sorts at a time. So few stay in the processor's cache,
  /// which saves more than merging the segments in memory costs.
  static let bufferedArrayTermBytes: Int64 = 1 << 20

  // MARK: Caches

  /// The bytes of the lexicon that an index keeps in memory.
  static let lexiconCacheBytes: Int = 24 << 20
  /// The bytes of postings and pages that a session keeps.
  static let sessionCacheBytes: Int = 8 << 20
  /// The bytes of the records of its last pages that a session keeps, and what each takes besides.
  static let recordCacheBytes: Int = 1 << 20
  static let bytesBesideLoadedRecord: Int = 512
  /// The filters whose answers an index keeps.
  static let rememberedFilters: Int = 8
  /// The pages that a session keeps for backspaces.
  static let rememberedPages: Int = 12
}

import Foundation

@main
enum Command {
  private struct BuildFailed: Error, CustomStringConvertible {
    let description: String = "The index could not be built."
  }

  /// As in an app, a run loop serves the main actor. On Linux it would otherwise change threads.
  static func main() {
    Task { exit(await status()) }
    RunLoop.main.run()
  }

  private static func status() async -> Int32 {
    do {
      let options = try Options(Array(CommandLine.arguments.dropFirst()))
      if options[.help] { print(Options.usage) } else { try await run(options) }
      return 0
    } catch {
      let isUsage = error is Options.UsageError
      let message = error is CocoaError ? error.localizedDescription : "\(error)"
      note("inkling-bench: \(message)\(isUsage ? " See --help." : "")")
      return isUsage ? 2 : 1
    }
  }

  @concurrent
  private static func run(_ options: Options) async throws {
    #if DEBUG
      note("This is a debug build, so its timings mean little. Add -c release.")
    #endif
    let operands = options.operands
    let folder = operands.first.map { URL(filePath: $0) } ?? FileManager.default.temporaryDirectory
    let scratch = folder.appending(path: "inkling-bench-\(UUID())")
    defer { try? FileManager.default.removeItem(at: scratch) }
    let corpus =
      try operands.isEmpty
      ? Corpus(sampleIn: scratch, conditions: options.conditions)
      : Corpus(folder: operands[0], name: operands[1], conditions: options.conditions)
    guard !options[.build] else {
      return note("Built in \(try await Build.run(corpus, at: corpus.indexURL).seconds) s.")
    }
    guard !options[.small], !options[.arrays] else {
      let report =
        try await options[.small]
        ? SmallIndexes(corpus: corpus, scratch: scratch).report() : Arrays(corpus: corpus).report()
      return print(options[.json] ? try report.json() : report.table)
    }
    let build = try await builtIndex(of: corpus, operands: operands)
    let benchmark = try await Benchmark(corpus, allowsTypos: !options[.noTypos], scratch: scratch)
    guard !options[.piped] else { return try await benchmark.answerPipe(after: build) }

    var report = try await benchmark.replay(
      options.asks, listingSlowest: options[.slowest] ? 60 : 1)
    report.add("build_s", "build, s", build.seconds)
    report.add("build_memory_mb", "private memory building, MB", build.peakMegabytes)
    if !options[.plain] {
      try await benchmark.addSearchField(to: &report)
      try await benchmark.addHardQueries(to: &report)
      try await benchmark.addOpening(to: &report)
    }
    if options[.extras] { try await benchmark.addExtras(to: &report) }
    if options[.app] { try await benchmark.addAppFeatures(to: &report) }
    if options[.choices] { try await benchmark.addChoices(to: &report) }
    if options[.cold] { try await benchmark.addColdFile(to: &report) }
    if options[.churn] { try await benchmark.addChurn(editCount: options.editCount, to: &report) }
    if options[.snippets] { try await benchmark.addSnippets(to: &report) }
    if options[.scan] { try benchmark.addScan(to: &report) }
    if options[.scaling] {
      let tenth = try await Build.run(corpus, at: scratch.appending(path: "tenth"), step: 10)
      report.add("build_tenth_s", "build of a tenth, s", tenth.seconds)
    }
    await benchmark.index.close()
    print(options[.json] ? try report.json() : report.table)
  }

  /// Builds a corpus's index if it is missing. Another process does that, so that its memory is not
  /// counted as the searches'.
  private static func builtIndex(of corpus: Corpus, operands: [String]) async throws -> Build {
    if operands.isEmpty { return try await Build.run(corpus, at: corpus.indexURL) }
    if let build = await Build.stored(for: corpus) { return build }
    note("Building \(corpus.indexURL.path)")
    let builder = Process()
    builder.executableURL = Bundle.main.executableURL
    builder.arguments = operands + corpus.conditions.arguments + [Options.Flag.build.rawValue]
    try builder.run()
    builder.waitUntilExit()
    guard let build = await Build.stored(for: corpus) else { throw BuildFailed() }
    return build
  }

  private static func note(_ message: String) {
    FileHandle.standardError.write(Data((message + "\n").utf8))
  }
}

/// A subcommand of `inkling`.
protocol Command: Sendable {
  static var manual: Manual { get }

  /// Takes in the command line. It touches no file, so wrong usage changes nothing.
  init(_ arguments: Arguments) throws

  func run(on console: Console) async throws
}

/// Ends a command with an exit status and no message.
struct Exit: Error {
  enum Status: Int32 {
    case success = 0
    case failure = 1
    case wrongUsage = 2
    /// What a shell reports after Ctrl-C.
    case cancelled = 130
  }

  let status: Status
}

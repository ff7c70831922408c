import Inkling
import InklingImport
import Testing

typealias Fields = [String: FieldValue]

func reader(_ bytes: some Sequence<UInt8>, _ configure: (inout ImportOptions) -> Void = { _ in })
  throws -> DocumentReader
{
  var options = ImportOptions()
  configure(&options)
  return try DocumentReader([.bytes(Array(bytes), name: "data")], options: options)
}

func records(_ text: String, _ configure: (inout ImportOptions) -> Void = { _ in }) throws
  -> [Fields]
{
  try reader(text.utf8, configure).readAll().map(\.fields)
}

/// Expects reading `bytes` to stop with `problem` on `line`.
func expectRefusal(
  of bytes: some Sequence<UInt8>, _ problem: ImportError.Problem, line: Int?,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  let error = #expect(throws: ImportError.self, sourceLocation: sourceLocation) {
    try reader(bytes).readAll()
  }
  #expect(error?.problem == problem, sourceLocation: sourceLocation)
  #expect(error?.location.line == line, sourceLocation: sourceLocation)
}

/// Reads the fields of an array's elements. It runs on the main actor, so their type need not
/// conform to anything, not even `Sendable`.
@MainActor
struct RowReader<Record> {
  /// How to read one field.
  struct Property {
    let keyPath: PartialKeyPath<Record>?
    let read: (Record) -> FieldValue
  }

  /// The fields as the index has them, or what is wrong with them.
  let fields: Result<[FieldInfo], SearchError>
  /// One property for each of ``fields``.
  private let properties: [Property]

  /// Creates a reader whose properties are all text fields, named `field 1`, `field 2` and so on.
  init(texts properties: [Property]) {
    let schema = SearchSchema<SearchDocument>(properties.indices.map { .text("field \($0 + 1)") })
    fields = Result { try schema.resolved() }.mapError(SearchError.init(wrapping:))
    self.properties = properties
  }

  /// Markup is removed as the values are read, so that no keystroke has to do it.
  init(_ schema: SearchSchema<Record>) {
    let declared = Result { try schema.resolved() }.mapError(SearchError.init(wrapping:))
    fields = declared.map { $0.map(\.asPlainText) }
    properties = ((try? declared.get()) ?? []).map { field in
      let source = schema.fields.first { $0.name == field.name }?.source
      let read = source?.read ?? { ($0 as? SearchDocument)?.fields[field.name] ?? .null }
      guard let markup = field.markup else { return Property(keyPath: source?.keyPath, read: read) }
      return Property(keyPath: source?.keyPath) { markup.removed(from: read($0)) }
    }
  }

  func values(of record: Record) -> [FieldValue] { properties.map { $0.read(record) } }

  /// The position of a property among the fields.
  func position(of keyPath: PartialKeyPath<Record>) -> Int? {
    properties.firstIndex { $0.keyPath == keyPath }
  }

  func table(of records: [Record]) async throws -> RowTable {
    let fields = try fields.get()
    var values: [FieldValue] = []
    values.reserveCapacity(records.count * fields.count)
    try await Self.visit(records) { record in
      for property in properties { values.append(property.read(record)) }
    }
    return RowTable(fields: fields, values: values)
  }

  /// Visits `records` a few at a time, and yields in between so that the main actor can draw a
  /// frame.
  static func visit(_ records: [Record], _ body: (Record) throws -> Void) async throws {
    for start in stride(from: 0, to: records.count, by: Tuning.rowsReadAtOnce) {
      if start > 0 { await Task.yield() }
      try Task.checkCancellation()
      // In unspecialised generic code, a buffer is far faster to step through than a slice.
      try records.withUnsafeBufferPointer { records in
        for index in start..<min(start + Tuning.rowsReadAtOnce, records.count) {
          try body(records[index])
        }
      }
    }
  }
}

extension RowReader.Property {
  init(_ keyPath: KeyPath<Record, some FieldConvertible>) {
    self.init(keyPath: keyPath) { $0[keyPath: keyPath].fieldValue }
  }
}

import Foundation

/// Turns an app's records and ids into what is stored, and back.
struct RecordCoder<Record: Identifiable & SendableMetatype>: Sendable
where Record.ID: Codable & Sendable {
  let schema: SearchSchema<Record>

  func draft(of record: Record) throws -> Draft { try measuredDraft(of: record).draft }

  func measuredDraft(of record: Record) throws -> (draft: Draft, size: Int) {
    let id = try Self.storableKey(for: record.id)
    let document = Record.self == SearchDocument.self ? record as? SearchDocument : nil
    var fields = document?.fields ?? Dictionary(minimumCapacity: schema.fields.count)
    for field in schema.fields {
      if let source = field.source { fields[field.name] = source.read(record) }
      if field.isLocation, let value = fields[field.name], !value.description.isEmpty,
        SearchLocation(fieldValue: value) == nil
      {
        throw SearchError.invalidLocation(id: id, field: field.name)
      }
    }
    let whole = document == nil ? record as? any Codable : nil
    let payload = try whole.map { try Self.json(for: $0, id: id) }
    let draft = Draft(id: id, fields: fields, payload: payload)
    return (draft, try draft.validatedSize())
  }

  /// The id as stored: a string or UUID as its text, and anything else as JSON.
  static func key(for id: Record.ID) throws -> String {
    if Record.ID.self == String.self, let text = id as? String { return text }
    if Record.ID.self == Int.self, let number = id as? Int { return String(number) }
    if Record.ID.self == UUID.self, let uuid = id as? UUID { return uuid.uuidString }
    return String(decoding: try json(for: id, id: "\(id)"), as: UTF8.self)
  }

  /// The key to store a record under. Throws if the id is nil or does not survive encoding and
  /// decoding, since two records could then share a key.
  private static func storableKey(for id: Record.ID) throws -> String {
    let key = try key(for: id)
    guard Record.ID.self != String.self, Record.ID.self != Int.self, Record.ID.self != UUID.self
    else { return key }
    guard key != "null" else { throw SearchError.missingID }
    guard Self.id(for: key) == id else { throw SearchError.unfaithfulID(key) }
    return key
  }

  static func id(for key: String) -> Record.ID? {
    // It runs for every hit, and a checked cast would cost as much as the rest of making one.
    if Record.ID.self == String.self { return unsafeBitCast(key, to: Record.ID.self) }
    if Record.ID.self == Int.self { return Int(key) as? Record.ID }
    if Record.ID.self == UUID.self { return UUID(uuidString: key) as? Record.ID }
    return try? decoder.decode(Record.ID.self, from: Data(key.utf8))
  }

  /// Decodes a stored record, and throws if it would come back with a different id.
  ///
  /// Any index can be read as documents. An index of documents can be read as a type whose
  /// properties have the names of its fields.
  static func record(from stored: Draft) throws -> Record {
    let record = try recordWithAnyID(from: stored)
    guard try id(for: stored.id) == record.id || key(for: record.id) == stored.id else {
      throw SearchError.otherID(stored.id)
    }
    return record
  }

  /// Decodes a stored record without checking its id.
  static func recordWithAnyID(from stored: Draft) throws -> Record {
    do {
      if Record.self == SearchDocument.self, let record = document(from: stored) as? Record {
        return record
      }
      let json = try stored.payload ?? json(forFieldsOf: stored)
      guard let type = Record.self as? any Decodable.Type,
        let record = try decoder.decode(type, from: Data(json)) as? Record
      else { throw SearchError.undecodable(id: stored.id, cause: "its type is not Decodable.") }
      return record
    } catch let error as SearchError where error.code == .undecodableRecord {
      throw error
    } catch {
      throw SearchError.undecodable(id: stored.id, cause: "\(error)")
    }
  }

  private static func document(from stored: Draft) -> SearchDocument {
    let whole = stored.payload.flatMap {
      try? decoder.decode([String: FieldValue].self, from: Data($0))
    }
    return SearchDocument(
      id: stored.id, fields: stored.fields.merging(whole ?? [:]) { field, _ in field })
  }

  private static func json(forFieldsOf stored: Draft) throws -> [UInt8] {
    var fields = stored.fields
    if let id = id(for: stored.id) {
      fields["id"] = try decoder.decode(FieldValue.self, from: Data(json(for: id, id: stored.id)))
    }
    return try json(for: fields, id: stored.id)
  }

  private static func json(for value: any Encodable, id: @autoclosure () -> String) throws
    -> [UInt8]
  {
    do {
      return try withAutoreleasePool { try CanonicalEncoder.json(for: value) }
    } catch is Nesting.TooDeep {
      throw SearchError.recordTooDeep(id: id())
    } catch {
      throw SearchError.unencodable(id: id(), cause: error)
    }
  }

  private static var decoder: JSONDecoder {
    let decoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
    return decoder
  }
}

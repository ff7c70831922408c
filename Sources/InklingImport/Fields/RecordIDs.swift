import Inkling
import InklingText

/// Gives each record of one import its id. An id may repeat only if the user named its field.
struct RecordIDs {
  private let identity: FieldRoles.Identity
  private let path: FieldPath
  private let reasonToIgnoreField: ImportOptions.ReasonToIgnoreIDs?
  private var hasIgnoredOne: Bool = false
  /// How often each id has been seen. It is keyed by the id's hash, to save memory.
  private var uses: [Int: Int] = [:]
  private var duplicates: (first: [String], count: Int) = ([], 0)

  init(_ identity: FieldRoles.Identity, first: [Record], options: ImportOptions) {
    let path = FieldPath(identity.fieldName)
    let own = first.compactMap { path.value(in: $0.fields)?.description.streamSafe }.filter {
      $0 != ""
    }
    (self.identity, self.path) = (identity, path)
    // An existing index's records have their ids from the field, so ignoring it would add each of
    // them a second time.
    let isSettled = options.id != nil && options.id != .content
    reasonToIgnoreField =
      isSettled
      ? nil : options.reasonToIgnoreIDs ?? (Set(own).count < own.count ? .repetition : nil)
  }

  var notices: [ImportNotice] {
    (hasIgnoredOne && reasonToIgnoreField == .repetition ? [.ignoredID(path.name)] : [])
      + (duplicates.count > 0 ? [.duplicateIDs(duplicates.first, count: duplicates.count)] : [])
  }

  /// The id for a record. If the id is made from the content and the record has no `id` field, it
  /// is also stored in that field.
  ///
  /// - Throws: ``ImportError/Problem/repeatedID(_:field:)`` if a guessed id turns out to repeat.
  mutating func identify(_ record: inout Record) throws -> String {
    let value = path.value(in: record.fields) ?? .null
    if reasonToIgnoreField != nil || (identity == .content && value == .null) {
      // Equal records, such as two fares on one day, are told apart by a count.
      let content = Self.fingerprint(of: record.fields)
      let number = use(content)
      let id = number == 1 ? content : "\(content)-\(number)"
      if identity == .content, value == .null { record.fields[path.name] = .text(id) }
      if value != .null { hasIgnoredOne = true }
      return id
    }
    let id = value.description
    switch value {
    case .null, .text(""): throw ImportError(.missingID(field: path.name), at: record.location)
    case .bool, .list, .object: throw ImportError(.invalidID(field: path.name), at: record.location)
    default: guard use(id) > 1 else { return id }
    }
    guard identity.namedField != nil else {
      throw ImportError(.repeatedID(id, field: path.name), at: record.location)
    }
    duplicates.count += 1
    if duplicates.count <= 5 { duplicates.first.append("\(id.quoted) at \(record.location)") }
    return id
  }

  /// Counts one more use of an id, and returns how many it has had.
  private mutating func use(_ id: String) -> Int {
    let hash = id.streamSafe.hashValue
    uses[hash, default: 0] += 1
    return uses[hash, default: 0]
  }

  /// The 64-bit FNV-1a hash of the fields as JSON, which is the same on every run and platform.
  private static func fingerprint(of fields: [String: FieldValue]) -> String {
    let hash = JSONWriter.bytes(of: .object(fields)).reduce(0xCBF2_9CE4_8422_2325 as UInt64) {
      ($0 ^ UInt64($1)) &* 0x100_0000_01B3
    }
    return String(hash, radix: 36)
  }
}

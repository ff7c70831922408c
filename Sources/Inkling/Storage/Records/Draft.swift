import Foundation

/// A record reduced to plain values, so that it can leave the caller's actor.
struct Draft: Sendable {
  let id: String
  let fields: [String: FieldValue]
  /// The whole record as JSON, if its type is `Codable`.
  let payload: [UInt8]?

  /// About how much memory the record takes. Throws if it is beyond a limit.
  func validatedSize() throws -> Int {
    let size = max(try id.utf8.count + size(of: .object(fields), depth: 0), payload?.count ?? 0)
    guard size <= SearchLimits.recordBytes else { throw SearchError.recordTooLarge(id: id) }
    return size
  }

  private func size(of value: FieldValue, depth: Int) throws -> Int {
    guard depth <= SearchLimits.nesting else { throw SearchError.recordTooDeep(id: id) }
    return switch value {
    case .text(let text): text.utf8.count + 1
    case .list(let values): try values.reduce(1) { try $0 + size(of: $1, depth: depth + 1) }
    case .object(let members):
      try members.reduce(1) { try $0 + $1.key.utf8.count + size(of: $1.value, depth: depth + 1) }
    case .null, .bool, .integer, .number, .date: 2
    }
  }
}

/// One step of a write.
enum Change: Sendable {
  case upsert(Draft)
  case delete(id: String)
  /// Deletes records by number. It must be the first change of a write, since an earlier change
  /// could free or reuse a number.
  case deleteRecords(RecordSet)
  case removeAll
  case addChoice(id: String, text: String)
  /// Removes the choices of one record, or all choices if `id` is `nil`.
  case removeChoices(id: String?)
  case setMarker(name: String, value: Data?)
}

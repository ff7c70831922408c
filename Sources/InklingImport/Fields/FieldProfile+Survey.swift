import Inkling

/// Finds the fields of some records, including those inside objects.
extension FieldProfile {
  /// An object with more than this many rare keys, or with more than this many keys that all hold
  /// objects, is taken for a look-up table, such as translations by language. Its values are
  /// profiled together under `*`, and not key by key.
  private static let mostKeys: Int = 12

  /// A profile for each field of `records`, in the order of their names.
  static func profiles(of records: [[String: FieldValue]]) -> [FieldProfile] {
    columns(of: records).flatMap { profiles(at: [$0], values: $1, recordCount: records.count) }
  }

  private static func profiles(at path: [String], values: [FieldValue], recordCount: Int)
    -> [FieldProfile]
  {
    let elements = values.flatMap(\.elements).filter { $0 != .null }
    let objects = elements.compactMap(\.members)
    if objects.isEmpty {
      return [FieldProfile(path: path, values: values, recordCount: recordCount)]
    }
    if elements.count(where: { $0.styledText != nil }) * 2 > objects.count {
      let (path, texts) = (path + [FieldPath.everything], values.compactMap(\.leaves.first))
      return [FieldProfile(path: path, values: texts, recordCount: recordCount)]
    }

    let isInList = values.contains { if case .list = $0 { true } else { false } }
    let all = columns(of: objects)
    let common = all.filter { $0.values.count * 2 >= objects.count }
    let isTable = all.count > mostKeys && all.allSatisfy { $0.values.first?.members != nil }
    let named = isTable ? [] : all.count - common.count > mostKeys ? common : all
    let inner = named.flatMap { key, values in
      profiles(
        at: path + [key], values: isInList ? [.list(values)] : values, recordCount: recordCount)
    }
    guard named.count < all.count || objects.count < elements.count else { return inner }
    let rest = FieldProfile(
      path: path + [FieldPath.everything], values: [.list(values.flatMap(\.leaves))],
      recordCount: recordCount)
    return [rest] + inner
  }

  private static func columns(of objects: [[String: FieldValue]])
    -> [(name: String, values: [FieldValue])]
  {
    var columns: [String: [FieldValue]] = [:]
    for (name, value) in objects.joined() { columns[name, default: []].append(value) }
    return columns.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }
}

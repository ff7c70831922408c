import Foundation
import InklingText

/// A record that a search found.
///
/// ```swift
/// Text(hit.highlight(\.title).attributed)
/// Text(hit.highlight(\.blurb).snippet().attributed)
/// Text(hit[\.year] ?? 0, format: .number)
/// ```
///
/// A hit carries the stored record, and unpacks fields and works out highlights only when asked.
/// It keeps its highlights, so reading one again costs nothing.
public struct SearchHit<Record: Identifiable & SendableMetatype>: Identifiable, Sendable
where Record.ID: Codable & Sendable {
  /// The record's id.
  public let id: Record.ID

  private let contents: PageContents
  /// Its row in the ``contents``.
  private let index: Int
  private let schema: SearchSchema<Record>

  /// Returns `nil` if the record is damaged, or if its id no longer decodes.
  init?(row index: Int, of contents: PageContents, schema: SearchSchema<Record>) {
    let record = contents.rows[index].record
    guard case .some = record.title, let id = RecordCoder<Record>.id(for: record.stored.id) else {
      return nil
    }
    (self.id, self.contents, self.index, self.schema) = (id, contents, index, schema)
  }

  /// The first text field of the schema, with its matches marked.
  ///
  /// - Complexity: Linear in its length the first time.
  public var title: Highlight { contents.highlight(ofRow: index, at: 0) }

  /// The number of typos that had to be forgiven to find the record.
  ///
  /// - Complexity: O(1) for a hit that has every word without a guess. For any other, linear in the
  ///   length of the record.
  public var typoCount: Int {
    guard interpretation.plan.mayGuess(upTo: row.closeness) || !row.isComplete,
      let values = try? row.record.stored.values()
    else { return 0 }
    return interpretation.typoCount(in: values, upTo: row.closeness)
  }

  /// The words of the query that the record lacks, as they were typed. Only a partial match, or a hit
  /// by relevance, can lack any.
  ///
  /// - Complexity: For such a hit, linear in the length of the record.
  public var missingWords: [String] {
    guard !row.isComplete, let values = try? row.record.stored.values() else { return [] }
    return interpretation.missingWords(in: values, upTo: row.closeness)
  }

  /// For a query with a ``SearchQuery/grouping``, the value of the hit's group and the exact number
  /// of matches in it.
  public var group: FacetCount? { row.group }

  /// The meters from the place that the query's order is nearest to, or else from the centre of its
  /// radius. It is `nil` if the query has neither, or if the record has no location.
  public var distance: Double? {
    guard let (field, origin) = contents.origin, let place = SearchLocation(fieldValue: self[field])
    else { return nil }
    return try? Origin(origin).meters(to: Origin.code(of: place))
  }

  /// Why the hit matched and has its place, if the query had ``SearchQuery/explainsHits``.
  public var explanation: SearchExplanation? { row.explanation }

  /// The hit's offset in the whole list.
  var position: Int { row.position }

  /// The stored value of a property. One that is not a field is read from the whole record.
  ///
  /// Only a `Codable` record is stored whole. For any other, such a property is `nil`, and a line on
  /// standard error says so.
  ///
  /// - Complexity: Each use unpacks the field, along with the short ones if it is short. For a
  ///   property that is not a field, each use decodes the record.
  public subscript<Value: FieldConvertible>(property: KeyPath<Record, Value>) -> Value? {
    let name = schema.name(of: property)
    if let position = contents.position(of: name) {
      return Value(fieldValue: contents.value(ofRow: index, at: position))
    }
    if property == \Record.id { return id as? Value }
    do {
      return try RecordCoder<Record>.record(from: row.record.stored.draft())[keyPath: property]
    } catch {
      let message = SearchError.notStored(property: name, cause: error).description
      try? FileHandle.standardError.write(contentsOf: Data("Inkling: \(message)\n".utf8))
      return nil
    }
  }

  /// The stored value of a field, which is null if the schema has none of that name.
  ///
  /// - Complexity: Each use unpacks the field, along with the short ones if it is short.
  public subscript(field: String) -> FieldValue {
    contents.position(of: field).map { contents.value(ofRow: index, at: $0) } ?? .null
  }

  /// A property as text, with its matches marked. It is empty if the schema has no field for it.
  ///
  /// - Complexity: Linear in the length of the field the first time. A long text is unpacked, but
  ///   not analysed until its matches are read.
  public func highlight(_ property: PartialKeyPath<Record>) -> Highlight {
    highlight(schema.name(of: property))
  }

  /// A field as text, with its matches marked. The elements of a list are joined by commas.
  ///
  /// - Complexity: Linear in the length of the field the first time. A long text is unpacked, but
  ///   not analysed until its matches are read.
  public func highlight(_ field: String) -> Highlight {
    guard let position = contents.position(of: field) else {
      return Highlight(text: "", ranges: [])
    }
    return contents.highlight(ofRow: index, at: position)
  }

  private var row: Findings.Row { contents.rows[index] }
  private var interpretation: Interpretation { contents.interpretation }
}

extension SearchHit where Record: Decodable {
  /// Decodes the whole record.
  ///
  /// - Throws: ``SearchError/Code/undecodableRecord`` if it no longer fits its type.
  /// - Complexity: Linear in the size of the record, at each call.
  public func record() throws -> Record {
    try RecordCoder.record(from: row.record.stored.draft())
  }
}

extension SearchHit: Equatable {
  /// Whether two hits would be shown alike: they have equal records, were found for the same text
  /// in the same fields, and have equal groups and explanations.
  public static func == (left: SearchHit, right: SearchHit) -> Bool {
    let (one, other) = (left.row, right.row)
    return left.id == right.id && (one.group, one.explanation) == (other.group, other.explanation)
      && left.distance == right.distance && one.closeness == other.closeness
      && left.interpretation.isLike(right.interpretation)
      && (one.record.stored.bytes == other.record.stored.bytes
        || (try? one.record.stored.plain() == other.record.stored.plain()) == true)
  }
}

extension SearchHit: CustomStringConvertible, CustomDebugStringConvertible {
  /// The id and the title, with its matches in brackets.
  public var description: String { "\(id): \(title)" }

  /// The same as ``description``.
  public var debugDescription: String { description }
}

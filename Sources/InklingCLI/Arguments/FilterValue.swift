import Foundation
import Inkling
import InklingImport

/// What a `--filter` compares with. An import stores `31/01/2024`, `$8.99` and `TRUE` in a plain
/// form, so a filter that spells them as the file did must be read the same way.
struct FilterValue: Sendable {
  enum Kind: String {
    case bool = "true and false"
    case number = "numbers"
    case date = "dates"
    case text

    init(of value: FieldValue) {
      // A whole number beyond 64 bits is held as text.
      let isLarge =
        value.description.utf8.count > 18 && value.description.dropFirst().allSatisfy(\.isNumber)
      self =
        switch value {
        case .bool: .bool
        case .integer, .number: .number
        default: value.date != nil ? .date : isLarge ? .number : .text
        }
    }
  }

  let text: String
  /// The booleans, numbers or dates that the text can stand for. If there are several, it is
  /// ambiguous.
  let meanings: [FieldValue]

  init(_ text: String) {
    // On a command line, a point is always the decimal mark, so 1.234 is not ambiguous.
    let number = text.contains(where: \.isNumber) ? Double(text) : nil
    (self.text, meanings) = (text, number.map { [.number($0)] } ?? Spelling.meanings(of: text))
  }

  var kind: Kind { meanings.count == 1 ? Kind(of: meanings[0]) : .text }

  /// The value as a number to compare with others of its kind. For a date, that is its Unix time.
  var magnitude: Double? {
    meanings.first.flatMap { $0.date?.timeIntervalSince1970 ?? Double($0.description) }
  }

  /// The value as it would be written in a field that has values like `held`, or `nil` if the two
  /// cannot be compared. `isLimit` says whether it is the bound of a range.
  ///
  /// The result is text, since a filter also compares text as the number or date that it spells.
  func spelling(like held: FieldValue, in field: String, isLimit: Bool) -> String? {
    // A `Double` would lose the last digits of a long number.
    let plain = kind == .text || Double(text) != nil ? text : meanings[0].description
    switch (kind, Kind(of: held)) {
    case (let own, let other) where own == other: return plain
    case (_, .text) where !isLimit || FilterValue(held.description).kind == kind: return plain
    case (.number, .bool): return ["0": "false", "1": "true"][text]
    case (.date, _):
      let count = DateCount.of([Double(held.description) ?? 0], named: field)
      return meanings[0].date.flatMap { count?.number(for: $0).fieldValue.description }
    case (_, .date):
      // A date that is held as text can be compared with the beginning of one.
      if isLimit, case .text = held, text.wholeMatch(of: /\d{4}(-\d\d)?/) != nil { return text }
      return Double(text).flatMap { DateCount.of([$0], named: field)?.text(for: $0) }
    default: return nil
    }
  }
}

import Foundation
import InklingText

/// A term of the full-text table is a byte for its role, followed by a key.
///
/// Whatever the ranking asks about a match, such as whether it is in the title, is a term of its
/// own. Each tier of the ranking is then a plain boolean query that can stop early.
enum Term {
  /// The longest prefix that has a term. Longer ones are spelled out from the lexicon.
  static let longestPrefix: Int = 5
  /// The length of the pieces that are indexed from inside words. Longer pieces are looked up as
  /// the beginnings of suffixes.
  static let gramLength: Int = QueryWord.shortestInsideMatch

  /// Every record has this term.
  static let everyRecord: UInt8 = UInt8(ascii: "A")
  /// Fills a position that nothing may match.
  static let gap: UInt8 = UInt8(ascii: "G")
  /// A word with its accents or leading punctuation.
  static let marked: UInt8 = UInt8(ascii: "M")
  /// The first few letters of a longer marked word, if they include a mark.
  static let markedPrefix: UInt8 = UInt8(ascii: "m")
  /// A title, run together.
  static let wholeTitle: UInt8 = UInt8(ascii: "E")

  private static let longestFacetKey: Int = 200

  /// The column of the nth text field. FTS5 spends two bytes on each row of a term outside its
  /// first column, so the title, which is short, trades places with the field after it.
  static func column(forText number: Int, of count: Int) -> Int {
    count > 1 && number < 2 ? 1 - number : number
  }

  /// The length of the shortest start of a marked key that is more than plain letters.
  static func lengthToMark(in key: Key) -> Int {
    key.prefix { (0x61...0x7A).contains($0) }.count + 1
  }

  /// The term for a facet's value. Dates and fractions are seldom tested for equality and have
  /// none.
  static func facet(_ scalar: FieldValue, slot: Int) -> Key? {
    switch scalar {
    case .bool, .integer:
      return Key("V\(slot)=\(scalar)".utf8)
    case .text(let text):
      let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
      let bytes = (isASCII ? text : text.precomposedStringWithCanonicalMapping).utf8
      // The lowest bytes separate terms, and FTS5 cuts long terms short.
      guard bytes.count <= longestFacetKey, bytes.allSatisfy({ $0 >= 0x20 }) else {
        return Key("V\(slot)#\(bytes.count),\(Digest(bytes).value)".utf8)
      }
      return Key("V\(slot):".utf8) + bytes
    default:
      return nil
    }
  }
}

/// The part of a record in which a word stands.
enum Zone: Hashable {
  case title
  /// Every other text field.
  case rest

  var wordRole: UInt8 { UInt8(ascii: self == .title ? "T" : "B") }

  /// The role of the first few letters of a longer word.
  var prefixRole: UInt8 { wordRole | 0x20 }

  /// The role of a piece from inside a word, or from a run of punctuation.
  var insideRole: UInt8 { UInt8(ascii: self == .rest ? "s" : "S") }
}

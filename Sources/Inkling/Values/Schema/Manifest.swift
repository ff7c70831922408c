import Foundation
import InklingText

/// The description of an index that is stored in its file: its fields, locale and text rules.
struct Manifest: Codable, Equatable, Sendable {
  /// The title comes first.
  var fields: [FieldInfo]
  var locale: String
  /// The identity of the text rules: the analyser's version, the language and the Unicode data.
  var rules: String
  /// The fields that a rebuild could not fill in for some record.
  var incompleteFields: [String] = []

  var hasExtraSpellings: Bool { fields.contains { !$0.extraSpellings.isEmpty } }

  /// The manifest as it will be after the file is migrated to the current format. A migration also
  /// updates the analyser's version.
  var migrated: Manifest {
    var manifest = self
    manifest.rules = TextRules.identity(updating: rules)
    return manifest
  }

  /// The manifest without the version of the Unicode data. A new version alone is no reason to
  /// rebuild: ``Alphabet`` checks whether it affects this index's characters.
  var withoutUnicodeData: Manifest {
    var manifest = self
    manifest.rules = String(TextRules.analyzer(in: rules))
    return manifest
  }

  /// Why a file with this manifest must be rebuilt to serve `wanted`, or `nil` if the manifests
  /// show no reason. The file's characters are checked separately.
  func reasonToRebuild(for wanted: Manifest) -> String? {
    if !fields.elementsEqual(wanted.fields, by: { $0.isIndexed(like: $1) }) {
      return "its schema has changed"
    }
    if hasExtraSpellings,
      TextRules(locale: locale).latinIdentity != TextRules(locale: wanted.locale).latinIdentity
    {
      return "it was put into Latin letters for another language (\(locale))"
    }
    guard Articles(locale: locale) == Articles(locale: wanted.locale) else {
      return "its language has changed"
    }
    return TextRules.analyzer(in: rules) == TextRules.analyzer(in: wanted.rules)
      ? nil : "it was built with other text rules (\(rules)) than these (\(wanted.rules))"
  }

  func encoded() throws -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .sortedKeys
    return Array(try encoder.encode(self))
  }
}

extension Manifest {
  init(decoding bytes: [UInt8]) throws {
    do {
      self = try JSONDecoder().decode(Manifest.self, from: Data(bytes))
      try FieldInfo.validate(fields)
    } catch {
      throw SearchError.damaged("its list of fields does not decode")
    }
  }
}

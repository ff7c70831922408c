import Foundation
import Inkling
import InklingImport

extension FieldRoles {
  /// The schema for these roles. It keeps what an app chose for the fields of an existing index.
  func schema(replacing existing: IndexSettings?, spellings: SpellingChoices = SpellingChoices())
    -> SearchSchema<SearchDocument>
  {
    let known = existing?.info.fields ?? []
    if let existing, areThose(of: existing, spellings: spellings) {
      return SearchSchema(describedBy: known)
    }
    // The title has its own defaults for weight and for matching inside words. So those settings
    // are carried over only if the title stays the same.
    let keepsTitle = text.first == existing?.text.first
    let searched: [SearchField<SearchDocument>] = text.map { name in
      let old = known.first { $0.name == name && $0.isText }
      let new = spellings.textField(name, markup: markup[name], replacing: old)
      guard let old, case let field = new.allowingTypos(old.allowsTypos) else { return new }
      return keepsTitle
        ? field.weighted(old.weight).matchingInsideWords(old.matchesInsideWords) : field
    }
    // An app may have declared more locations than the one that an import knows.
    let places = [location].compactMap(\.self) + known.filter(\.isLocation).dropFirst().map(\.name)
    return SearchSchema(
      searched + facets.map { .facet($0) } + [boost].compactMap { $0.map { .boost($0) } }
        + places.map { .location($0) })
  }

  /// Whether an index already has these roles.
  func areThose(of existing: IndexSettings, spellings: SpellingChoices) -> Bool {
    text == existing.text && boost == existing.boost && location == existing.location
      && existing.info.fields.allSatisfy {
        spellings.leavesUnchanged($0) && $0.markup == markup[$0.name]
      }
      && Set(facets).subtracting([boost].compactMap(\.self)) == Set(existing.facets)
  }

  /// The flags that spell out the guessed roles, so that the user can see them and paste them back.
  func flags(missingFrom options: ImportOptions, lists: [String]) -> [String] {
    let choices: [(flag: Flag, isGuess: Bool, names: [String])] =
      [
        (.id, options.id == nil, id == .content ? [] : [id.fieldName]),
        (.text, options.text == nil, text),
        (.facet, options.facets == nil, facets),
        (.boost, options.boost == nil, [boost].compactMap(\.self)),
        (.location, options.location == nil, [location].compactMap(\.self)),
        (.list, options.lists == nil, lists),
      ]
      + TextMarkup.allCases.map { kind in
        (.markup(kind), options.markup[kind] == nil, text.filter { markup[$0] == kind })
      }
    return choices.filter { $0.isGuess && !$0.names.isEmpty }.map {
      let names = $0.names.map { $0.replacingOccurrences(of: ",", with: #"\,"#) }
      return "\($0.flag.name) \(names.joined(separator: ",").shellWord)"
    }
  }
}

import InklingText

/// One record against the words of one query: what each rule of the typing order says of it.
struct NaiveMatch {
  typealias Way = NaiveIndex.Way

  static let liftOfEqualTitle: Int = 7

  let entry: NaiveIndex.Entry
  let wants: [NaiveIndex.Want]
  let request: Request

  private var title: PlainText { entry.texts[0][0] }
  private var isOpen: Bool { wants.last?.isOpen == true }
  private var mayGoOn: Bool { isOpen || wants.last?.isQuoted == false }

  var hit: NaiveIndex.Hit? {
    guard let closeness = closeness(in: request.fields) else { return nil }
    var hit = NaiveIndex.Hit(item: entry.item, closeness: closeness, needsTypo: needsTypo)
    guard !wants.isEmpty else { return hit }
    let level = max(closeness, .shortened)
    let (place, limit) = place(at: level, closeness: closeness)
    let (isInTitle, fields) = (place == 0, place == 0 ? [0] : request.fields)
    let isEqual = isInTitle && isTitled(wants.indices, upTo: limit)
    let strict = limit > .shortened ? limit : .asTyped
    let isWhole = isOpen && hasLastWordInFull(in: fields, upTo: strict)
    hit.tier = [
      Int(level.rawValue), hasMarks ? 0 : 1, place,
      isEqual || stand(inARowIn: fields, upTo: limit) ? 0 : isInTitle ? 1 : sharing(upTo: limit),
      isInTitle ? start(upTo: limit, isEqual: isEqual, isWhole: isWhole) : titledRun,
    ]
    hit.tier += isInTitle ? [limit > .shortened || isAsTyped ? 0 : 1] : firstFields(upTo: limit)
    hit.isInTitle = isInTitle
    if isInTitle, mayGoOn, isTitled(wants.indices, upTo: strict) {
      hit.lift = Self.liftOfEqualTitle
    } else if isWhole {
      hit.lift = isInTitle && leads(upTo: limit) ? 2 : 1
      hit.staysBehindEqualTitles = isInTitle && hit.lift == 1 && !level.isGuess
    }
    if level.isGuess { hit.lift = (hit.lift ?? 0) - costOfGuesses(in: fields) }
    return hit
  }

  /// Whether the title is a run of the words.
  func isTitled(_ run: Range<Int>, upTo limit: Closeness) -> Bool {
    func spells(_ title: Substring, from index: Int) -> Bool {
      guard index < run.upperBound else { return title.isEmpty }
      return wants[index].spellings.contains {
        $0.closeness <= limit && title.hasPrefix($0.word)
          && spells(title.dropFirst($0.word.count), from: index + 1)
      }
    }
    return request.fields.contains(0)
      && title.wholeTitles.contains { spells($0[...], from: run.lowerBound) }
  }

  /// Whether one word after another has one of its ways in a text, unless it may be lacking.
  static func stand(
    inARow row: [[Way]], in entry: NaiveIndex.Entry, fields: Set<Int>,
    mayLack: (Int) -> Bool = { _ in false }
  ) -> Bool {
    fields.contains { field in
      entry.texts[field].contains { text in
        var ends: Set<Int>?
        for (index, ways) in row.enumerated() where ends != nil || !mayLack(index) {
          let placed = ways.filter { $0.guess?.kind != .insideWord && $0.fields.contains(field) }
          let next = placed.flatMap { way in
            way.starts(in: text).filter {
              ends?.contains($0) != false
                || (way.continuesPrevious && ends?.contains($0 + way.steps.count) == true)
            }.map { $0 + way.steps.count }
          }
          ends = Set(next).union(mayLack(index) ? ends ?? [] : [])
        }
        return ends?.isEmpty == false
      }
    }
  }

  /// Whether some word is there only by ways that suppose a typo.
  private var needsTypo: Bool {
    wants.contains { want in
      want.omission == nil
        && !want.ways.contains {
          $0.guess?.typoCount ?? 0 == 0 && $0.isIn(entry, fields: request.fields)
        }
    }
  }

  private var isAsTyped: Bool {
    closeness(in: [0]) == .asTyped || (isOpen && isTitled(wants.indices, upTo: .inflected))
  }

  /// In halves. Each word counts by the closest way that the fields have.
  private func costOfGuesses(in fields: Set<Int>) -> Int {
    wants.filter { !$0.mayBeOmitted(upTo: .omitted) }.reduce(0) { sum, want in
      let found = want.ways.filter { $0.isIn(entry, fields: fields) }
        .map { ($0.closeness, $0.closeness.isGuess ? $0.guess?.halves ?? 0 : 0) }
      return sum + (found.min(by: <)?.1 ?? 0)
    }
  }

  /// The record's place, and the loosest ways that count for the later rules.
  private func place(at level: Closeness, closeness: Closeness) -> (Int, Closeness) {
    if let inTitle = self.closeness(in: request.fields.intersection([0])), inTitle <= level,
      sharing(upTo: level) == 1 || isTitled(wants.indices, upTo: level)
    {
      return (0, level)
    }
    if wants.count > 1, isTitled(0..<wants.count - 1, upTo: .asTyped) { return (2, level) }
    if wants.count > 1, isTitled(1..<wants.count, upTo: .asTyped) { return (3, level) }
    return closeness == .asTyped ? (4, .asTyped) : (5, level)
  }

  private func stand(inARowIn fields: Set<Int>, upTo limit: Closeness) -> Bool {
    let row = wants.map { $0.ways.filter { $0.closeness <= limit } }
    return wants.count == 1
      || Self.stand(inARow: row, in: entry, fields: fields) { wants[$0].mayBeOmitted(upTo: limit) }
  }

  /// It is 1 if each word has one of its own, 2 if that takes other fields, and otherwise 3.
  private func sharing(upTo loosest: Closeness) -> Int {
    let limit = min(loosest, .shortened)
    return wants.filter { !$0.hasParts && !$0.mayBeOmitted(upTo: loosest) }.map { want in
      let isPrefix = want.isOpen || (want.isShortened && limit == .shortened)
      let forms = want.spellings.filter { $0.closeness <= limit }.map(\.word)
      let rivals = wants.count {
        !$0.hasParts && (forms.contains($0.key) || isPrefix && $0.key.hasPrefix(want.key))
      }
      let ways = want.ways.filter { $0.closeness <= limit }
      let inTitle =
        request.fields.contains(0) ? Set(ways.flatMap { $0.starts(in: title) }).count : 0
      let others = request.fields.count { field in
        field > 0 && ways.contains { $0.isIn(entry, fields: [field]) }
      }
      return rivals == 1 || inTitle >= rivals ? 1 : inTitle + others >= rivals ? 2 : 3
    }.max() ?? 1
  }

  private func leads(upTo limit: Closeness) -> Bool {
    wants.filter { !$0.mayBeOmitted(upTo: limit) }.enumerated().allSatisfy { word, want in
      want.ways.contains {
        $0.closeness <= limit && $0.fields.contains(0) && ($0.startsWord || word > 0)
          && $0.isIn(title, onlyAtStart: word == 0)
      }
    }
  }

  private func start(upTo limit: Closeness, isEqual: Bool, isWhole: Bool) -> Int {
    let leads = leads(upTo: limit)
    guard mayGoOn else { return isEqual ? 0 : leads ? 1 : 2 }
    return isEqual || leads || (isWhole && wants.map(\.key).joined().count >= 3) ? 0 : 1
  }

  /// Minus the most first words, short of all but one, that are the title.
  private var titledRun: Int {
    -((1..<max(1, wants.count - 1)).last { isTitled(0..<$0, upTo: .asTyped) } ?? 0)
  }

  private func firstFields(upTo limit: Closeness) -> [Int] {
    wants.map { want in
      request.fields.sorted().first { field in
        want.mayBeOmitted(upTo: limit)
          || want.ways.contains { $0.closeness <= limit && $0.isIn(entry, fields: [field]) }
      } ?? request.fields.max() ?? 0
    }
  }

  private func hasLastWordInFull(in fields: Set<Int>, upTo limit: Closeness) -> Bool {
    (wants.last?.spellings ?? []).contains {
      let allowed = $0.guess?.typoCount ?? 0 > 0 ? Item.fieldsAllowingTypos : NaiveIndex.everyField
      return $0.closeness <= limit && words(in: fields.intersection(allowed)).contains($0.word)
    }
  }

  private var hasMarks: Bool {
    let typed = request.clauses.flatMap { PlainText.parts(of: $0.text) }
    let written = entry.texts.joined().flatMap(\.marked)
    return typed.enumerated().allSatisfy { index, part in
      let isOpen = request.isUnfinished && index == typed.count - 1
      return PlainText.fold(part) == part
        || written.contains { isOpen ? $0.hasPrefix(part) : $0 == part }
    }
  }

  private func words(in fields: Set<Int>) -> [String] {
    fields.flatMap { entry.texts[$0].flatMap { $0.positions.joined() } }
  }

  /// How closely some fields have the word that they have least closely, or `nil` if they lack one.
  private func closeness(in fields: Set<Int>) -> Closeness? {
    var loosest = Closeness.asTyped
    for want in wants {
      let found = want.ways.filter { $0.isIn(entry, fields: fields) }.map(\.closeness)
      guard let closest = (found + [want.omission].compactMap(\.self)).min() else { return nil }
      loosest = max(loosest, closest)
    }
    return loosest
  }
}

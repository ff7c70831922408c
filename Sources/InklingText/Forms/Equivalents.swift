/// The ways to write one number, and the commonest abbreviations of addresses.
package struct Equivalents: Sendable {
  package struct Entry: Equatable, Sendable {
    /// The words that stand in a row.
    package let words: [Key]
    /// Whether it could be many other things, and so counts only beside another word of the query.
    package let isAmbiguous: Bool
  }

  private static let englishCardinals: [Key] = Key.list(
    """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred
    """)
  private static let englishOrdinals: [Key] = Key.list(
    """
    zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth
    fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth
    """)
  /// From two on, since one is also an article. A slash parts the ways in which a word is folded.
  private static let cardinals: [Language: String] = [
    .dutch: "twee drie vier vijf zes zeven acht negen tien elf twaalf",
    .french: "deux trois quatre cinq six sept huit neuf dix onze douze",
    .german: "zwei drei vier fuenf/funf sechs sieben acht neun zehn elf zwoelf/zwolf",
    .italian: "due tre quattro cinque sei sette otto nove dieci undici dodici",
    .portuguese: "dois tres quatro cinco seis sete oito nove dez onze doze",
    .spanish: "dos tres cuatro cinco seis siete ocho nueve diez once doce",
  ]
  /// Each word, and after a slash each of its abbreviations.
  private static let abbreviations: [Language: String] = [
    .english: """
    apartment/apt avenue/ave/av boulevard/blvd building/bldg circle/cir court/ct crescent/cres
    doctor/dr drive/dr fort/ft heights/hts highway/hwy lane/ln mount/mt parkway/pkwy place/pl
    road/rd saint/st square/sq street/st suite/ste terrace/ter
    """,
    .french: "avenue/av boulevard/bd place/pl route/rte saint/st sainte/ste",
    .german: "platz/pl sankt/st strasse/str",
    .spanish: "avenida/av/avda plaza/pza santa/sta santo/sto",
  ]
  /// Higher Roman numerals are rare, and spell words such as `mix`.
  private static let romanNumerals: ClosedRange<Int> = 1...39

  /// By the words that are typed, both with a space between them and without.
  private var entries: [Key: [Entry]] = [:]

  init(in languages: [Language]) {
    for number in Self.romanNumerals {
      link([[Self.digits(number)]], [[Self.roman(number)]], isAmbiguous: true)
    }
    if languages.contains(.english) { for number in 0...100 { addEnglish(number) } }
    for language in languages {
      for (number, word) in zip(2..., Key.list(Self.cardinals[language] ?? "")) {
        link([[Self.digits(number)]], Self.spellings(in: word))
      }
      for group in Key.list(Self.abbreviations[language] ?? "").map(Self.spellings) {
        link([group[0]], Array(group.dropFirst()), isAmbiguous: true)
      }
    }
  }

  /// What else may be written for a word, or for two with a space between them.
  package subscript(key: Key) -> [Entry] {
    let known = entries[key] ?? []
    guard key.first?.isDigit == true else { return known }
    let digits = Key(key.prefix(while: \.isDigit))
    let ordinal = Self.ordinal(digits)
    guard key == digits || key == ordinal else { return known }
    return known + [Entry(words: [key == digits ? ordinal : digits], isAmbiguous: key == ordinal)]
  }

  private mutating func addEnglish(_ number: Int) {
    func spell(endingIn last: [Key]) -> [[Key]] {
      guard number > 20 else { return [[last[number]]] }
      guard number % 10 != 0 else { return [[last[18 + number / 10]]] }
      return [[Self.englishCardinals[18 + number / 10], last[number % 10]]]
    }
    let (cardinal, ordinal) = (
      spell(endingIn: Self.englishCardinals), spell(endingIn: Self.englishOrdinals)
    )
    let digits = Self.digits(number)
    link([[digits]], cardinal)
    link([[Self.ordinal(digits)]], ordinal)
    link([[digits]], ordinal, isAmbiguous: true)
    guard Self.romanNumerals.contains(number) else { return }
    link([[Self.roman(number)]], cardinal + ordinal + [[Self.ordinal(digits)]], isAmbiguous: true)
  }

  /// Lets each of some phrases find each of some others, and the other way round.
  private mutating func link(_ some: [[Key]], _ others: [[Key]], isAmbiguous: Bool = false) {
    for one in some {
      for other in others {
        for (typed, found) in [(one, other), (other, one)] {
          let entry = Entry(words: found, isAmbiguous: isAmbiguous)
          for key in [Key(typed.joined()), Key(typed.joined(separator: " ".utf8))]
          where entries[key]?.contains(entry) != true {
            entries[key, default: []].append(entry)
          }
        }
      }
    }
  }

  private static func spellings(in group: Key) -> [[Key]] {
    group.split(separator: UInt8(ascii: "/")).map { [Key($0)] }
  }

  private static func digits(_ number: Int) -> Key { Key(String(number).utf8) }

  private static func roman(_ number: Int) -> Key {
    let units = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
    return Key((String(repeating: "x", count: number / 10) + units[number % 10]).utf8)
  }

  private static func ordinal(_ digits: Key) -> Key {
    let last = digits.suffix(2).reduce(0) { $0 * 10 + Int($1 & 0xF) }
    let isRegular = last / 10 == 1 || !(1...3).contains(last % 10)
    return digits + Key((isRegular ? "th" : ["st", "nd", "rd"][last % 10 - 1]).utf8)
  }
}

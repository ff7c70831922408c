/// Finds the names that sound like a typed one, such as Stephen for `steven`.
///
/// The index cannot tell a name from a word. So the rules are those that seldom turn one ordinary
/// word into another, and the common names that need any others are listed.
package struct SoundAlikes {
  private static let mostChanges: Int = 3
  private static let consonants: String = "b c d f g h k l m n p r s t z"

  private static let rules: SpellingRules = SpellingRules([
    .init(spellings: "ph f"), .init(spellings: "ph v", root: 2),
    .init(spellings: "c k", before: "a o u l r t ."), .init(spellings: "ch k c", before: "r l"),
    .init(spellings: "ck k c", root: 3, before: "."), .init(spellings: "x ks", root: 1),
    .init(spellings: "y i", root: 1, before: "a e l m n r s d c"),
    .init(spellings: "ey y ie i", root: 4, before: "."),
    .init(spellings: "ei ey ai ay", root: 1, before: "er"),
    .init(spellings: "s z", root: 2, before: "a i o ."), .init(spellings: "tz z", root: 2),
    .init(spellings: "ah a", root: 2, before: "."),
    .init(spellings: "mc mac", before: consonants + " a e i"),
    .init(spellings: "dt tt d", root: 4, before: "."), .init(spellings: "sch sh"),
    .init(spellings: "mann man", root: 2), .init(spellings: "son sen", root: 4, before: "."),
    .init(spellings: "mps ms", root: 2, before: "on"),
    .init(spellings: "ov off ow", root: 4, before: "."),
    .init(spellings: "ae a", root: 1, before: consonants),
    .init(spellings: "oe o", root: 1, before: "b c d f g h k l n p r z"),
    .init(spellings: "ue u", root: 1, before: "b c f g h k ll m n p r tt z"),
  ])

  /// These turn many words into others, and so count only after one of the rules above.
  private static let furtherRules: SpellingRules = SpellingRules(
    [.init(spellings: "a e i o", root: 3), .init(spellings: "th t", root: 1)]
      + "fglmnprst".map { .init(spellings: "\($0)\($0) \($0)", root: 1) })

  private static let names: [Key: [Key]] = [Key: [Key]](
    groups: """
      aaron/aron abigail/abigale ahmed/ahmad aidan/aiden alan/allan/allen alison/allison/alyson
      alistair/alastair/alasdair amy/aimee ann/anne anthony/antony ashley/ashleigh brian/bryan
      brown/browne caitlin/kaitlyn/katelyn carol/carole caroline/carolyn catherine/katherine/katharine/kathryn
      claire/clare clark/clarke conor/connor davis/davies deborah/debra denis/dennis
      derek/derrick eleanor/elinor elliot/elliott frances/francis geoff/jeff geoffrey/jeffrey/jeffery
      gillian/jillian glen/glenn graham/graeme green/greene hailey/hayley/haley hussein/hussain/husain
      ian/iain isabel/isobel/isabelle jesse/jessie john/jon johnson/jonson/johnsen
      jonathan/johnathan/jonathon kerry/carrie kristin/kristen/christine/christin lauren/loren
      lee/leigh/li leslie/lesley lewis/louis/luis lynn/lynne matthew/mathew matthias/mathias
      megan/meghan michelle/michele miller/millar mohammed/muhammad/mohamed/mohammad/muhammed
      natalie/nathalie neil/neal nicholas/nicolas/nikolas nicole/nichole philip/phillip/filip
      rachel/rachael rebecca/rebekah reed/reid sean/shawn/shaun stuart/stewart susan/suzanne
      teresa/theresa thomas/tomas vicky/vicki yusuf/yousef/youssef/yusef zachary/zackary
      """)

  private let typed: Key
  private let words: any WordList
  private var found: [Key]

  /// The words of a vocabulary that sound like one.
  package static func of(_ key: Key, in words: any WordList) throws -> [Key] {
    let listed = try names[key, default: []].filter { try words.presence(of: $0) == .word }
    var search = SoundAlikes(typed: key, words: words, found: listed)
    if key.count >= 4 { try search.respell(from: 0, after: Key(), changes: 0) }
    return search.found
  }

  /// Tries each change to the letters from an offset on. `start` is what has become of the others.
  private mutating func respell(from first: Int, after start: Key, changes: Int) throws {
    var start = start
    for offset in first..<typed.count where changes < Self.mostChanges {
      for pass in 0...min(changes, 1) {
        let rules = pass == 0 ? Self.rules : Self.furtherRules
        try rules.forEachRewrite(of: typed, at: offset) { letters, end in
          guard try words.presence(of: start + letters) != .absent else { return }
          let whole = start + letters + typed.part(from: end)
          if whole != typed, !found.contains(whole), try words.presence(of: whole) == .word {
            found.append(whole)
          }
          try respell(from: end, after: start + letters, changes: changes + 1)
        }
      }
      start.append(typed[offset])
    }
  }
}

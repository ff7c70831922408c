/// Plurals and common endings, spelled as each language's locale folds them.
///
/// A word may end as if it were inflected: "país" is no plural, and "lugar" no verb. The last step
/// removes such endings again after the real ones, so that "países" and "lugares" meet them.
extension TableStemmer {
  static let dutch: TableStemmer = TableStemmer(steps: [
    [
      .remove("e en ens es je jes"), .replace("heden", with: "heid"),
      .each(of: "lmr") { .replace("e\($0)s", with: "e\($0)") },
      .each(of: "lnr") { .replace("\($0)tje \($0)tjes", with: "\($0)", root: 2) },
      .replace("mpje mpjes", with: "m", root: 2), .replace("nderen", with: "nd", root: 2),
    ],
    // Spelling follows the syllable: katten and kat, brieven and brief, bomen and boom.
    [
      .each(of: "bdfgklmnprst") { .replace("\($0)\($0)", with: "\($0)", root: 2) },
      .replace("v", with: "f", root: 2), .replace("z", with: "s", root: 2),
      .each(of: "aeou") { vowel in
        .each(of: "dfgklmnprst") {
          .replace("\(vowel)\(vowel)\($0)", with: "\(vowel)\($0)", root: 1)
        }
      },
    ],
  ])

  static let french: TableStemmer = TableStemmer(steps: [
    [.remove("s x"), .replace("aux", with: "al", root: 2), .replace("eaux", with: "eau", root: 0)],
    [.remove("e ee er ere ez ait aient"), .replace("ail", with: "al")],
    [
      .remove("s ss"), .replace("iv", with: "if", root: 1),
      .each(of: "lnt") { .replace("\($0)\($0)", with: "\($0)", root: 2) },
    ],
  ])

  /// Umlauts are ``GermanStemmer``'s.
  static let german: TableStemmer = TableStemmer(steps: [
    [
      .remove("e em en ens er erin erinnen ern ers es"), .replace("eln", with: "el", root: 2),
      .replace("innen", with: "in"), .replace("nisse nissen nisses", with: "nis"),
    ],
    [
      .remove("en er est"), .each(of: "ay") { .replace("\($0)s", with: "\($0)") },
      .each(of: "bdfghklmnoprt") { .replace("\($0)s", with: "\($0)", root: 2) },
    ],
  ])

  static let italian: TableStemmer = TableStemmer(steps: [
    [.remove("a e i o")],
    [
      .remove("i issim"), .remove("ar er ir at it ut and end av", root: 4),
      .replace("ch", with: "c", root: 2), .replace("gh", with: "g", root: 2),
    ],
  ])

  static let polish: TableStemmer = TableStemmer(steps: [
    [
      .remove("a e i o u y ach ami em om owi ia iach iami ie iem ii iom iu"),
      .remove("ego ej emu ich iego iej iemu im imi ych ym ymi"),
      .replace("dzie", with: "d", root: 2), .replace("cie", with: "t", root: 2),
    ],
    [.remove("ow om em")],
    // The last consonant changes with the ending: ręka and ręce, droga and drodze, domek and domku.
    [
      .replace("c", with: "k", root: 2), .replace("dz", with: "g", root: 2),
      .replace("rz", with: "r", root: 2), .replace("ek ec iec", with: "k"),
    ],
  ])

  static let portuguese: TableStemmer = TableStemmer(steps: [
    [
      .remove("s"), .replace("aes oes", with: "ao", root: 1), .replace("ns", with: "m", root: 2),
      .each(of: "aeou") { .replace("\($0)is", with: "\($0)l", root: 2) },
    ],
    [.remove("a e o")],
    [.remove("s es"), .remove("ar er ir ad id and end av am ou", root: 4)],
  ])

  static let russian: TableStemmer = TableStemmer(steps: [
    [
      .remove("а е и й о у ы ь ю я ам ами ах ев ей ем ов ой ом ью ям ями ях"),
      .remove("ая его ее ему ие ий им ими их ого ое ому ую ые ый ым ыми ых юю яя"),
    ],
    [.remove("е и ь ам ев ем ов ом"), .remove("ает ают ал ат ет ил ит ят")],
  ])

  static let spanish: TableStemmer = TableStemmer(steps: [
    [.remove("s")],
    [.remove("a e o")],
    [
      .remove("s es"), .remove("ar er ir ad id and iend ab an en", root: 4),
      .replace("z", with: "c", root: 2),
    ],
  ])

  static let swedish: TableStemmer = TableStemmer(steps: [
    [.remove("s")],
    [
      .remove("a ade an ande ar are arna ast aste at e en ena er erna et or orna"),
      .replace("eln", with: "el"),
    ],
    [.remove("s en er et"), .replace("el", with: "l")],
  ])

  /// The endings stand in the order plural, owner, case. Only a Turkish index keeps ı apart from i.
  static let turkish: TableStemmer = TableStemmer(steps: [
    [
      .remove("da de ta te dan den tan ten nda nde ndan nden ya ye na ne yla yle la le a e"),
      .each(of: "ıiu") { .remove("\($0) y\($0) n\($0) \($0)n n\($0)n") },
    ],
    [.each(of: "ıiu") { .remove("\($0) s\($0) \($0)m m\($0)z n\($0)z") }, .remove("am em")],
    [.remove("lar ler", root: 2), .remove("da de ta te ya ye na ne la le an en ın in un")],
    [.remove("a e ı i u")],
    [.replace("b", with: "p"), .replace("d", with: "t", root: 2), .replace("g", with: "k")],
  ])
}

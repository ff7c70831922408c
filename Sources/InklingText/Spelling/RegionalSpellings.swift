/// British and American spellings.
package enum RegionalSpellings {
  private static let rules: SpellingRules = SpellingRules([
    .init(spellings: "our or", root: 3, before: ". s. ed ing ful less able ite hood y. al"),
    .init(spellings: "is iz", root: 3, before: "e ing ation able"),
    .init(spellings: "ys yz", root: 4, before: "e ing"),
    .init(spellings: "tre ter", root: 2, before: ". s."),
    .init(spellings: "bre ber", root: 2, before: ". s."),
    .init(spellings: "ell el", root: 3, before: "ed ing er or ous"),
    .init(spellings: "all al", root: 3, before: "ed ing"),
    .init(spellings: "logue log", root: 3, before: ". s."),
    .init(spellings: "paed ped", before: "ia ic"),
    .init(spellings: "aemi emi", root: 2, before: "a c"),
    .init(spellings: "haem hem", before: "o at"), .init(spellings: "anaesth anesth"),
    .init(spellings: "aeolog eolog", root: 3), .init(spellings: "rrhoea rrhea"),
  ])

  private static let words: [Key: [Key]] = [Key: [Key]](
    groups: """
      acknowledgement/acknowledgment aeroplane/airplane ageing/aging aluminium/aluminum
      artefact/artifact cheque/check chilli/chili cosy/cozy defence/defense dialled/dialed
      dialling/dialing doughnut/donut draught/draft enrol/enroll enrolment/enrollment foetus/fetus
      fuelled/fueled fulfil/fulfill fulfilment/fulfillment grey/gray instalment/installment
      jewellery/jewelry judgement/judgment kerb/curb licence/license liquorice/licorice
      manoeuvre/maneuver maths/math meagre/meager mediaeval/medieval mould/mold mouldy/moldy
      moustache/mustache mum/mom odour/odor oestrogen/estrogen offence/offense omelette/omelet
      plough/plow practise/practice pretence/pretense programme/program pyjamas/pajamas
      sceptic/skeptic sceptical/skeptical skilful/skillful smoulder/smolder speciality/specialty
      storey/story sulphur/sulfur tyre/tire whisky/whiskey wilful/willful woollen/woolen
      yoghurt/yogurt
      """)

  /// What the other side may write for a word. These need not be words.
  package static func spellings(of key: Key) -> [Key] {
    var spellings = words[key] ?? []
    for base in EnglishEndings.bases(of: key) where key.starts(with: base) {
      spellings += words[base, default: []].map { $0 + key.part(from: base.count) }
    }
    for offset in key.indices {
      rules.forEachRewrite(of: key, at: offset) { letters, end in
        spellings.append(key.part(upTo: offset) + letters + key.part(from: end))
      }
    }
    return spellings
  }
}

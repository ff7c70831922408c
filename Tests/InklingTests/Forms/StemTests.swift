import InklingText
import Testing

struct StemTests {
  /// A word or two for each rule of Porter2, with the stems that Snowball gives them.
  private static let english: [(word: String, stem: String)] = [
    ("caresses", "caress"), ("ties", "tie"), ("cries", "cri"), ("gas", "gas"), ("gaps", "gap"),
    ("kiwis", "kiwi"), ("bus", "bus"), ("agreed", "agre"), ("feed", "feed"), ("proceed", "proceed"),
    ("exceedingly", "exceed"), ("hoping", "hope"), ("hopping", "hop"), ("added", "add"),
    ("luxuriated", "luxuri"), ("troubled", "troubl"), ("sized", "size"), ("filing", "file"),
    ("failing", "fail"), ("sing", "sing"), ("dying", "die"), ("inning", "inning"),
    ("evening", "evening"), ("pasted", "paste"), ("cry", "cri"), ("say", "say"), ("yearly", "year"),
    ("annoyance", "annoy"), ("conditional", "condit"), ("valency", "valenc"),
    ("hesitancy", "hesit"), ("comfortably", "comfort"), ("differently", "differ"),
    ("digitizer", "digit"), ("relational", "relat"), ("operator", "oper"), ("feudalism", "feudal"),
    ("hopefulness", "hope"), ("callousness", "callous"), ("decisiveness", "decis"),
    ("sensibility", "sensibl"), ("geology", "geolog"), ("biologist", "biolog"),
    ("pedagogy", "pedagogi"), ("fruitlessly", "fruitless"), ("warmly", "warm"),
    ("happily", "happili"), ("formalize", "formal"), ("electricity", "electr"),
    ("goodness", "good"), ("demonstrative", "demonstr"), ("talkative", "talkat"),
    ("allowance", "allow"), ("airliner", "airlin"), ("adjustable", "adjust"),
    ("replacement", "replac"), ("agreement", "agreement"), ("adoption", "adopt"),
    ("opinion", "opinion"), ("probate", "probat"), ("rate", "rate"), ("cease", "ceas"),
    ("controlled", "control"), ("roll", "roll"), ("generously", "generous"),
    ("university", "universiti"), ("international", "internat"), ("skies", "sky"), ("news", "news"),
    ("only", "onli"), ("dictionaries", "dictionari"), ("dishes", "dish"), ("running", "run"),
  ]

  /// Commas part the words of a language, and spaces the forms of a word. They are model-labelled.
  private static let families: [(locale: String, words: String)] = [
    ("en_GB", "dish dishes, dictionary dictionaries, run runs running, sky skies, new, news"),
    (
      "de-CH",
      """
      Haus Hauses Häuser Häusern, Mutter Mütter, Apfel Äpfel Äpfeln, Kind Kinder Kindern, \
      Frau Frauen, Auto Autos, Lehrer Lehrers Lehrerin Lehrerinnen, Ergebnis Ergebnisse, \
      Glas Gläser, Straße Straßen, klein kleine kleinem kleineren, Mauer Mauern, Maus Mäuse
      """
    ),
    (
      "fr",
      """
      cheval chevaux, château châteaux, jeu jeux, travail travaux, maison maisons, \
      heureux heureuse heureuses, français française, bon bonne bonnes, actif actives, \
      premier première, parler parlé parlées parlez parlaient, mai
      """
    ),
    (
      "es",
      """
      libro libros, ciudad ciudades, luz luces, canción canciones, país países, mes meses, \
      lugar lugares, rojo roja rojas, inglés ingleses, hablar hablando hablado hablan
      """
    ),
    (
      "it",
      """
      libro libri, amica amiche amici, lago laghi, negozio negozi, città, \
      bello belle bellissimo, parlare parlato parlando
      """
    ),
    (
      "pt_BR",
      """
      livro livros, coração corações, pão pães, mão mãos, animal animais, papel papéis, \
      homem homens, flor flores, país países, bonito bonitas, cantar cantando cantado
      """
    ),
    (
      "nl",
      """
      boek boeken boekje, kat katten, boom bomen boompje, huis huizen, brief brieven, \
      tafel tafels, kind kinderen, mens mensen, mogelijkheid mogelijkheden, groot grote
      """
    ),
    (
      "sv",
      """
      bil bilen bilar bilarna bilens, flicka flickan flickor flickorna, hus huset husen, \
      äpple äpplet äpplen, pris priset priser, cykel cykeln cyklar, får, far
      """
    ),
    (
      "ru",
      """
      книга книги книгу книгами книг, дом дома домов, музей музея музеев, ёлка елки, \
      новый новая нового новыми, история истории историями, остров острова, \
      журнал журналы, читать читает читали
      """
    ),
  ]

  @Test func stemsEnglishAsSnowballDoes() throws {
    let english = try #require(Inflections(.english))
    for (word, stem) in Self.english {
      #expect(english.stem(of: Key(word.utf8)).text == stem, "\(word)")
    }
  }

  @Test(arguments: families)
  func findsEachFormFromEveryOther(locale: String, words: String) throws {
    let inflections = try #require(Language(locale: locale).flatMap(Inflections.init))
    var analyzer = Analyzer(TextRules(locale: locale))
    let families = try words.split(separator: ",").map { family in
      try family.split(separator: " ").map {
        try #require(analyzer.analyze(String($0)).wholeKeys.first)
      }
    }
    let vocabulary = Vocabulary(families.joined())
    for family in families {
      for key in family {
        let forms = try inflections.forms(of: key, in: vocabulary)
        #expect(
          Set(forms.map(\.text)) == Set(family.filter { $0 != key }.map(\.text)), "\(key.text)")
      }
    }
  }

  @Test(arguments: ["", "ja", "fi", "eng-x", "est"])
  func hasNoRulesForOtherLanguages(locale: String) {
    #expect(Language(locale: locale).flatMap(Inflections.init) == nil)
  }
}

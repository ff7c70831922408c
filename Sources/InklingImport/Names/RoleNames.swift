/// Field names that suggest a role, normalised as ``FieldName`` does, with the strongest hint
/// first.
enum RoleNames {
  static let id: [String] = split("uuid guid key sku isbn slug code path url")
  /// Ids that are made of words, and so are worth searching.
  static let address: [String] = split("path url")
  static let title: [String] = split(
    "title name displayname fullname headline subject label word term")
  /// The words for a name or a title in other languages.
  static let name: [String] = split("naam nom nombre nome namn navn název nazwa titel titre título")
  /// The parts of a person's name, in order, each by the names that it goes by.
  static let personalName: [[String]] = [
    "firstname givenname forename", "middlename", "lastname familyname surname",
  ].map(split)
  /// The words for the other party to an event, and then for what it was about.
  static let description: [String] = split(
    """
    payee merchant counterparty beneficiary tegenpartij begünstigter beguenstigter empfänger \
    description omschrijving beschreibung verwendungszweck libellé concepto descripción descrizione \
    descrição popis opis narrative details memo message text content summary
    """)
  /// Words for what a record belongs to or comes from. Many records share such a value, so it makes
  /// a poor title.
  static let context: [String] = split(
    """
    account konto rekening compte cuenta bank card currency währung waehrung category type code \
    status login user sender from author owner channel folder parent artist album
    """)
  static let category: [String] = split(
    "kind type category categories tag tags genre genres status")
  static let list: [String] = split("categories tags genres keywords labels")
  static let boost: [String] = split(
    "boost popularity population score votes views downloads stars likes rating")
  /// Parts of the names of numbers that people look up rather than compare.
  static let code: [String] = split("phone mobile fax zip postcode postalcode isbn barcode")
  /// The words for a list that holds a file's records.
  static let records: [String] = split("items messages records results entries rows data features")
  /// The fixed roles of a note's fields. They apply even if the first notes lack some of those
  /// fields.
  static let note: (text: [String], facets: [String]) = (split("title body file tags"), ["tags"])

  private static let happenings: [String] = split(
    """
    created updated modified edited added published posted released joined hired purchased expires \
    born when day
    """)

  /// Whether a name could be that of a timestamp, such as `time_added` or `visited`.
  static func isTime(_ name: String) -> Bool {
    let words = FieldName.words(name)
    let times = split("time timestamp datetime ts epoch utc at seen sent") + happenings
    return words.contains(where: times.contains) || (words.count == 1 && words[0].hasSuffix("ed"))
  }

  /// Whether a name is surely that of a date. "Jobs added" and "Sales to date" are not.
  static func isDate(_ name: String) -> Bool {
    let words = FieldName.words(name).filter { $0 != "at" && $0 != "on" && $0 != "last" }
    let dates = split("date dob birthday birthdate deadline fecha dato buchungstag wertstellung")
    return words.count == 1 && happenings.contains(words[0])
      || !words.contains("to") && words.contains { dates.contains($0) || $0.hasSuffix("datum") }
  }

  static func split(_ words: String) -> [String] { words.split(separator: " ").map(String.init) }
}

/// Examples of how words are split, asked for and forgiven. They are model-labelled.
extension Example {
  static let words: [Example] = [
    // Punctuation and humps
    Example("oclock", "five [o’clock]"),
    Example("clock", "five o'[clock]"),
    Example("tshirt", "[T‑shirt]"),
    Example("usa ", "[U.S.A]."),
    Example("user_id", "[userId]"),
    Example("userid", "[user_id]"),
    Example("tcp/ip", "[TCP IP]"),
    Example("tcp/ip", "IP over TCP"),
    Example("10:30", "at [10:30]"),
    Example("parser", "HTML[Parser]"),
    Example("youtube ", "see [YouTube].com"),
    Example("mcdonald ", "[McDonald]’s"),
    Example("\"iphone case\"", "[iPhone case]"),
    Example("\"new iphone\"", "[new iPhone]"),
    Example("\"dont stop\"", "[Don’t stop]"),
    // Signs
    Example("c++", "[C++] primer"),
    Example("c++", "C primer"),
    Example("c#", "C++ primer"),
    Example("c++", "[C++]Builder"),
    Example("pepper", "salt+[pepper]"),
    Example("salt+", "[salt+]pepper"),
    Example("salt+pepper", "[salt] and [pepper]"),
    // Numbers in groups
    Example("02079460018", "[020 7946 0018]"),
    Example("020 7946 0018", "[02079460018]"),
    Example("5550199", "(202) [555 0199]"),
    Example("5550199 ", "[555 0199], 12 High Street"),
    Example("1000000", "[1,000,000]"),
    Example("12 34", "1234"),
    // Emoji
    Example("🍕", "Friday[🍕]🍺"),
    Example("👍🏿", "[👍🏻]"),
    Example("❤️", "[❤]"),
    Example("👩", "👩‍🚀"),
    Example("👩‍🚀", "[👩🏽‍🚀]"),
    Example("🇩🇪", "🇸🇩🇪🇸"),
    Example("🏴", "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}"),
    // Symbols alone
    Example("&", "Salt [&] pepper"),
    Example("->", "a [->] b"),
    Example("->", "a > b - c"),
    Example("€", "5 [€]"),
    Example("!!!!!", "Wow[!!!!!]"),
  ]

  static let syntax: [Example] = [
    Example("(tea)!", "[Tea]"),
    Example("tea milk", "Tea"),
    Example("milk\u{2003}tea", "[Tea] with [milk]"),
    Example("not", "[Not] now"),
    Example("cats", "cat"),
    Example("body:tea", "Tea"),
    Example("te milk", "Tea with milk"),
    Example("te ", "Tea"),
    Example("\"red wine\"", "[Red, wine]"),
    Example("\"red wine\"", "wine red"),
    Example("\"red wi\"", "red wine"),
    Example("\"red wi", "[red wi]ne"),
    Example("«vin rouge»", "rouge vin"),
    Example("tea -milk", "Tea with milk"),
    Example("tea -mil", "[Tea] with milk"),
    Example("tea - milk", "[Tea] with [milk]"),
    Example("tea-milk", "[Tea milk]"),
    Example("tea -\"with milk\"", "Tea with milk"),
    Example("tea -\"with milk\"", "Milk with [tea]"),
    Example("tea -抹茶ok", "[Tea] 抹茶"),
  ]

  static let insideWords: [Example] = [
    Example("fish", "Sword[fish]"),
    Example("ordf", "Sw[ordf]ish"),
    Example("sh", "Swordfish"),
    Example("swo fish", "[Swo]rd[fish]"),
    Example("\"fish\"", "Swordfish"),
    Example("sword -fish", "[Sword]fish"),
    Example("kuchen", "Käse[kuchen]", in: "de"),
    Example("4471", "INV202[4471]"),
  ]

  static let typos: [Example] = [
    Example("gardan", "[Garden]"),
    Example("gadren", "[Garden]"),
    Example("gardden", "[Gardening]"),
    Example("nieghbuor", "[Neighbour]"),
    Example("tabel cloth", "[Table] [cloth]"),
    Example("icecream", "[Ice cream]"),
    Example("rain coat", "[Rain][coat]"),
    Example("sun flowr", "Moon flower"),
    // A word that nothing is near gets one more edit, or another first letter.
    Example("lmap", "[Lamp]"),
    Example("fisics", "Physics"),
    Example("kamera", "[Camera]"),
    Example("gordan", "[Garden]"),
    Example("cot", "Cat"),
    Example("\"gardan\"", "Garden"),
    Example("123456", "123457"),
    Example("garden -gardan", "[Garden]"),
  ]
}

import InklingText

extension String {
  /// The name that this string is most likely a mistyping of, if any is close.
  package func nearMiss(among names: some Sequence<String>) -> String? {
    let letters = { (text: String) in text.lowercased().unicodeScalars.prefix(64).map(\.value) }
    let typed = letters(self)
    let allowed = typed.count < 6 ? 1 : 2
    let distances = names.map { name in
      var table = EditTable(typed: typed)
      for letter in letters(name) { table.push(letter) }
      return (name: name, edits: table.distance)
    }
    return distances.filter { $0.edits <= allowed }.min { $0.edits < $1.edits }?.name
  }
}

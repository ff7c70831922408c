/// Where the letters are on the commonest keyboards.
package enum Keyboard {
  /// The keys of each layout, row by row, as folded letters. A space ends a row.
  private static let layouts: [[Unicode.Scalar]] = [
    "qwertyuiop[] asdfghjkl;' zxcvbnm,.",
    "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    "йцукенгшщзхі фівапролджє ячсмитьбю",
    ";σερτυθιοπ[] ασδφγηξκλ;' ζχψωβνμ,.",
    "/'קראטוןםפ][ שדגכעיחלךף, זסבהנמצתץ",
  ].map { Array($0.unicodeScalars) }

  /// The place of each letter in the first layout that has it.
  private static let places: [UInt32: Int] = Dictionary(
    layouts.flatMap { zip($0.map(\.value), 0...) }, uniquingKeysWith: { first, _ in first })

  /// The letters on the keys to the left and right of one. A missing one is 0.
  static func neighbours(of letter: UInt32) -> (left: UInt32, right: UInt32) {
    guard let place = places[letter],
      let layout = layouts.first(where: { $0[place].value == letter })
    else { return (0, 0) }
    return (
      place > 0 ? layout[place - 1].value : 0,
      place + 1 < layout.count ? layout[place + 1].value : 0
    )
  }

  /// The words that the same keys would have typed in another layout. One of the two is English.
  package static func retypings(of text: String) -> [Key] {
    let typed = Array(text.lowercased().unicodeScalars)
    let pairs = layouts.dropFirst().flatMap { [(layouts[0], $0), ($0, layouts[0])] }
    return pairs.compactMap { from, to -> Key? in
      var key = Key()
      for letter in typed {
        guard let place = from.firstIndex(of: letter), to[place].properties.isAlphabetic else {
          return nil
        }
        key.append(letter: to[place].value)
      }
      return key
    }.uniqued()
  }
}

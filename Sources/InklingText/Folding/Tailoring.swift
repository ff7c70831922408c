/// The ways in which a language departs from the default folding.
package enum Tailoring: String, Sendable {
  case none
  /// ä, ö and ü are also ae, oe and ue.
  case german
  /// å, ä and ö are letters of their own.
  case swedish
  /// æ, ø and å are letters of their own.
  case danish
  /// ı is a letter of its own, and a capital I may be either it or i.
  case turkish

  /// The tailoring for a locale identifier such as `de-CH` or `sv_SE`.
  package init(locale: String) {
    switch locale.prefix(while: \.isLetter).lowercased() {
    case "de", "gsw": self = .german
    case "sv", "fi": self = .swedish
    case "da", "nb", "nn", "no": self = .danish
    case "tr", "az": self = .turkish
    default: self = .none
    }
  }

  /// The letter of its own that `base` and `mark` make together, if they make one.
  func letter(composing base: Unicode.Scalar, with mark: Unicode.Scalar) -> Unicode.Scalar? {
    switch (self, base, mark) {
    case (_, "и", "\u{306}"): "й"
    case (.swedish, "a", "\u{30A}"), (.danish, "a", "\u{30A}"): "å"
    case (.swedish, "a", "\u{308}"): "ä"
    case (.swedish, "o", "\u{308}"): "ö"
    default: nil
    }
  }

  /// Whether `base` with `mark` is also spelled as `base` with an e.
  func spellsWithE(_ base: Unicode.Scalar, with mark: Unicode.Scalar) -> Bool {
    self == .german && mark == "\u{308}" && (base == "a" || base == "o" || base == "u")
  }

  /// The plain letters for a Latin letter that Unicode does not decompose.
  func plainSpelling(of letter: Unicode.Scalar) -> String? {
    switch (self, letter) {
    case (.danish, "æ"), (.danish, "ø"), (.turkish, "ı"): nil
    case (_, "æ"): "ae"
    case (_, "œ"): "oe"
    case (_, "ø"): "o"
    case (_, "ı"): "i"
    case (_, "ł"): "l"
    case (_, "đ"), (_, "ð"): "d"
    case (_, "ħ"): "h"
    case (_, "ŧ"): "t"
    case (_, "þ"): "th"
    default: nil
    }
  }
}

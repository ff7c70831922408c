import Inkling

/// Numbers as spreadsheets and people write them.
///
/// Codes that only look like numbers are not read: `007`, `+4930123`, `12E3`, and any with more
/// digits than a number can keep.
enum NumberSpelling {
  /// What `cell` means with each decimal mark. It may have the `unit` before or after its digits.
  static func readings(of cell: String, unit: Character? = nil) -> Readings {
    let plain = withoutSigns(cell, unit: unit)
    return Readings(
      values: ImportOptions.DecimalMark.allCases.map { value(of: plain, decimalMark: $0) })
  }

  /// The one currency or percent sign that the cells use, or nil if they use none or several.
  static func unit(of cells: [String]) -> Character? {
    let units = Set(
      cells.compactMap { ($0.prefix(3) + $0.suffix(2)).first { $0 == "%" || $0.isCurrencySymbol } })
    return units.count == 1 ? units.first : nil
  }

  static func value(of cell: String, decimalMark: ImportOptions.DecimalMark) -> FieldValue? {
    guard cell.utf8.count <= 64 else { return nil }
    let (mark, grouping): (Unicode.Scalar, Unicode.Scalar) =
      decimalMark == .point ? (".", ",") : (",", ".")
    var rest = cell.unicodeScalars.map(plainByte)[...]
    var plain: [UInt8] = rest.skip("-") ? Array("-".utf8) : []

    let leading = rest.take(while: \.isDigit)
    if leading.count > 1, leading.first == "0" { return nil }
    plain += leading
    if (1...3).contains(leading.count), !(leading.first == "0") {
      // Without a fraction, groups between plain spaces are more often a phone number.
      while rest.skip(grouping) || rest.skip("'")
        || (rest.contains { $0 == mark } && rest.skip(" "))
      {
        let group = rest.take(while: \.isDigit)
        guard group.count == 3 else { return nil }
        plain += group
      }
    }
    if rest.isEmpty { return Int64(String(decoding: plain, as: UTF8.self)).map { .integer($0) } }

    if rest.skip(mark) {
      let fraction = rest.take(while: \.isDigit)
      if fraction.isEmpty { return nil }
      plain += ".".utf8 + fraction
    }
    if rest.skip("e") || rest.skip("E") {
      guard rest.first == "+" || rest.first == "-" else { return nil }
      plain += "e".utf8 + rest
    } else if !rest.isEmpty {
      return nil
    }
    guard let number = Double(String(decoding: plain, as: UTF8.self)), number.isFinite else {
      return nil
    }
    return abs(number) < 1e15 && number == number.rounded()
      ? .integer(Int64(number)) : .number(number)
  }

  /// Strips the unit and normalises the sign of an amount: `+ $5` becomes `5`, and `(5.00)` and
  /// `5.00-` become `-5.00`.
  private static func withoutSigns(_ cell: String, unit: Character?) -> String {
    guard cell.utf8.count <= 64, cell.utf8.first?.isDigit != true || cell.utf8.last?.isDigit != true
    else { return cell }
    // Without a fraction or a unit, `(1)` is a footnote, `1990-` a span and `+4930123` a phone number.
    let isAmount = cell.contains { $0 == "." || $0 == "," || $0 == unit }
    func trimmed(_ text: Substring) -> Substring {
      let isPadding = { (character: Character) in character == unit || character.isWhitespace }
      let rest = text.drop(while: isPadding)
      return rest.dropLast(rest.reversed().prefix(while: isPadding).count)
    }
    var (minus, rest) = ("-", trimmed(cell[...]))
    switch (rest.first, rest.last) {
    case ("-", _), ("−", _): rest.removeFirst()
    case ("(", ")") where isAmount: rest = rest.dropFirst().dropLast()
    case (_, "-") where isAmount: rest.removeLast()
    case ("+", _) where isAmount || cell.count < 8: (minus, rest) = ("", rest.dropFirst())
    default: minus = ""
    }
    return minus + trimmed(rest)
  }

  /// The ASCII byte that a character stands for in a number. The special spaces that separate
  /// thousands become an apostrophe.
  private static func plainByte(_ scalar: Unicode.Scalar) -> UInt8 {
    switch scalar {
    case "\u{A0}", "\u{2009}", "\u{202F}", "’": UInt8(ascii: "'")
    case "−": UInt8(ascii: "-")
    case "！"..."～": UInt8(scalar.value - 0xFEE0)
    default: UInt8(clamping: scalar.value)
    }
  }
}

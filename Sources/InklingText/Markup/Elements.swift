/// What HTML's elements do to the text around them.
enum Elements {
  /// Those whose content is not text.
  static let hidden: [String] = ["script", "style", "template", "xml"]

  /// What stands for each element's tags. Those that only style their text do not divide a word.
  static let substitutes: [String: MarkupEdit.Substitute] = {
    let inline = """
      a abbr b bdi bdo big cite code del dfn em font i ins kbd label mark nobr q ruby s samp small \
      span strike strong time tt u var wbr
      """
    let apart = """
      area audio button col embed iframe img input link meta option path picture rp rt script source \
      style sub sup svg td template th video
      """
    let blocks = """
      address article aside blockquote body br caption center dd details div dl dt figcaption figure \
      footer form h1 h2 h3 h4 h5 h6 head header hr html li main nav ol p pre section summary table \
      tbody tfoot thead title tr ul
      """
    var substitutes: [String: MarkupEdit.Substitute] = [:]
    for (names, substitute) in [
      (inline, MarkupEdit.Substitute.nothing), (apart, .space), (blocks, .lineBreak),
    ] {
      for name in names.split(separator: " ") { substitutes[String(name)] = substitute }
    }
    return substitutes
  }()
}

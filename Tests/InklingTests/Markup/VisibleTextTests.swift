import InklingText
import Testing

struct VisibleTextTests {
  @Test(
    arguments: [
      ("<p>Take  the\n <b>bl</b>ue bag.</p><p>Go</p>", "Take the blue bag.\nGo"),
      ("<TABLE><tr><td>a</td><td>b</td></tr></TABLE>c<br/>d", "a b\nc\nd"),
      (#"<a href="x?a>b" title='<i>' hidden>link</a><img alt="cat" src=x>s"#, "link s"),
      (
        "<!DOCTYPE html><?xml v='1'?><style>p{}</style><SCRIPT>a<b</SCRIPT >x<!-- <p>y --><o:p>",
        "x"
      ),
      ("<![CDATA[<b>feed</b>]]>", "feed"), ("<name>Al</name><town>Aske</town>", "Al Aske"),
      ("caf&eacute; &#233;&#xE9; &amp;lt; &#150; a&nbsp;b co&shy;op", "café éé &lt; – a b coop"),
      (
        "&copy 2031 &bogus; AT&T ?a&copy=1 &#xD800; &#99999999999;",
        "© 2031 &bogus; AT&T ?a&copy=1 \u{FFFD} &#99999999999;"
      ),
      ("see data:image/png;base64,iVBOR/9xCat== here", "see here"),
      ("1 < 2, a<b and c>d, <3 <al@example.com> <https://a.example>", nil),
      ("cut <a href=", nil), ("<!-- never closed", "never closed"),
      ("<style>still text", "still text"),
      (#"<a href="x>one</a> two <a href="/y">three</a>"#, "one two three"),
      ("<b unclosed words <i>here</i>", "<b unclosed words here"),
    ] as [(String, String?)])
  func htmlIsReadAsABrowserShowsIt(source: String, text: String?) {
    #expect(VisibleText(html: source).text == text ?? source)
  }

  @Test(
    arguments: [
      (
        "**un**paid, *very* __much__ ~~not~~ ==so== ***a** b* “_c_”",
        "unpaid, very much not so a b “c”"
      ),
      ("*over\ntwo lines*", "over\ntwo lines"), ("*not\n\nacross*", nil),
      ("snake_case_name, 2*3*4, a * b, *.txt or *.md, a==b or c==d, C#", nil),
      ("# Top #\r\n\r\nUnder\r\n---\r\n> > said\r\n#tag", "Top\r\n\r\nUnder\r\nsaid\r\n#tag"),
      ("- [x] done\n  * inner\n1. first", "done\n  inner\n1. first"),
      (#"[a *b*](https://x.example/(c) "title") ![cat](data:image/png;base64,AAAA)"#, "a b cat"),
      (
        "[![logo](a.png)](b.html) [[Page]] [sic](he said) a[1][2]",
        "logo Page [sic](he said) a[1][2]"
      ),
      ("[text][Ref] and [ref]\n\n[ref]: https://x.example 'title'", "text and ref"),
      ("[Note]: call back.", nil), (#"\*not\* C:\Users"#, #"*not* C:\Users"#),
      ("`*a* <b>` ``x ` y`` `open", "*a* <b> x ` y `open"),
      ("```swift\n# *x* <b>\n```\n*y*", "# *x* <b>\ny"), ("~~~\nnever closed", "never closed"),
      ("| a | b |\n|---|:-:|\n| c | d |", "a b \nc d"),
      ("List<String> <kbd>Esc</kbd> &amp;<!-- a\n# b -->c", "List<String> Esc &c"),
    ] as [(String, String?)])
  func markdownIsReadAsItIsRendered(source: String, text: String?) {
    #expect(VisibleText(markdown: source).text == text ?? source)
  }

  @Test func aStretchOfTextKnowsWhereItCameFrom() {
    let plain = VisibleText(html: "<b>un</b>paid &eacute;", tracksOrigins: true)
    #expect([plain.origins(of: 0..<6), plain.origins(of: 7..<9)] == [[3..<5, 9..<13], [14..<22]])
  }

  /// A scanner that looked ahead from each of these would take billions of steps.
  @Test(arguments: [
    "<", "<a ", #"<a x=""#, #"<a " x=""#, "<!--", "<!", "<style>", "&", "[", "[a](", "[a][",
    "](http ", "*a ",
    "_a* ", "`", "`` ` ", "data:", "> ", "\n[a",
  ])
  func markupThatNeverClosesIsReadOnce(piece: String) {
    let source = String(repeating: piece, count: 40_000) + " the needle"
    #expect(VisibleText(html: source).text.hasSuffix("needle"))
    #expect(VisibleText(markdown: source).text.hasSuffix("needle"))
  }

  private static let pieces: [String] =
    #"""
    < > </ /> <p> </p> <b> </b> <a <script> </script> <!-- --> <![CDATA[ ]]> = " ' & ; &amp; &#x &#233 * ** _ ~~ ` \#
    ``` [ ] ![ ]( ) ]: [[ \ # - | data:;base64, word é 東 😀 7
    """#.split(separator: " ").map(String.init) + [" ", " ", "\n", "\n", "\r\n", "\t", "\0"]

  @Test func anyMixOfMarkupGivesTextThatCameFromIt() throws {
    var random = SeededGenerator(seed: UInt64(truncatingIfNeeded: FuzzSettings.seed))
    for _ in FuzzSettings.rounds(or: 2_000) {
      let count = Int.random(in: 0...24, using: &random)
      let source = (0..<count).compactMap { _ in Self.pieces.randomElement(using: &random) }
        .joined()
      #expect(throws: Never.self, "\(source.debugDescription)") {
        try FuzzTarget.markup.run(Array(source.utf8))
      }
    }
  }

  @Test func wellFormedMarkupLeavesExactlyItsWords() {
    var random = SeededGenerator(seed: UInt64(truncatingIfNeeded: FuzzSettings.seed))
    let html = [
      ("<b>", "</b>"), (#"<a href="u>v">"#, "</a>"), ("<li>", "<!-- c -->"),
      ("", "<style>s</style>"),
    ]
    let markdown = [("**", "**"), ("_", "_"), ("[", "](u/v)"), ("~~", "~~"), ("<i>", "</i>")]
    func text(with marks: [(String, String)]) -> (source: String, words: [Substring]) {
      let parts = (0..<Int.random(in: 1...3, using: &random)).map { _ in
        guard Bool.random(using: &random), let mark = marks.randomElement(using: &random) else {
          let word = ["tea", "café", "東京"].randomElement(using: &random) ?? ""
          return (source: word, words: [word[...]])
        }
        let inner = text(with: marks.filter { $0 != mark })
        return (mark.0 + inner.source + mark.1, inner.words)
      }
      return (parts.map(\.source).joined(separator: " "), parts.flatMap(\.words))
    }
    for _ in FuzzSettings.rounds(or: 300) {
      let (page, note) = (text(with: html), text(with: markdown))
      #expect(
        VisibleText(html: page.source).text.split(whereSeparator: \.isWhitespace) == page.words,
        "\(page.source)")
      #expect(
        VisibleText(markdown: note.source).text.split(separator: " ") == note.words,
        "\(note.source)")
    }
  }
}

import Foundation
import Inkling
import Testing

struct TextFinderTests {
  @Test(arguments: [
    Example("cafe", "[Café], [CAFE\u{301}] and [ｃａｆｅ]s"),
    Example("aa", "[aa][aa]a"),
    Example("aab", "a[aab]"),
    Example("a, b", "a b [a, b]"),
    Example("don't", "[Don’t]"),
    Example("a b", "[a\nb]"),
    Example("ss", "Stra[ß]e"),
    Example("s", "[S]traße"),
    Example("", "anything"),
    Example("👩", "👩‍🚀 [👩🏽]"),
    Example("🇸🇪", "🇪🇸🇪🇪"),
    Example("하", "한 [하]늘"),
    Example("kaese", "[Käse]", in: "de"),
    Example("kase", "[Käse]", in: "de"),
    Example("far", "får [far]", in: "sv"),
    Example("ılık", "[ILIK] ilik", in: "tr"),
  ])
  func findsWholeCharactersUnderFolding(_ example: Example) {
    let finder = TextFinder(example.query, locale: Locale(identifier: example.locale))
    #expect(finder.highlight(in: example.text).description == example.marked)
  }

  @Test(arguments: [
    (true, false, "Cat [cat] [cat]s [cat]_1 ([cát])"),
    (false, true, "[Cat] [cat] cats cat_1 ([cát])"),
    (true, true, "Cat [cat] cats cat_1 ([cát])"),
  ])
  func honoursItsOptions(isCaseSensitive: Bool, matchesWholeWords: Bool, expected: String) {
    let finder = TextFinder(
      "cat", isCaseSensitive: isCaseSensitive, matchesWholeWords: matchesWholeWords,
      locale: Locale(identifier: "en"))
    #expect(finder.highlight(in: "Cat cat cats cat_1 (cát)").description == expected)
  }

  @Test func stepsThroughMatchesAndWrapsAround() throws {
    let (finder, text) = (TextFinder("tea"), "tea, Tea, TEA")
    let ranges = finder.ranges(in: text)
    try #require(ranges.count == 3)
    #expect(
      ranges.map { finder.next(in: text, from: $0.upperBound) } == [1, 2, 0].map { ranges[$0] })
    #expect(
      ranges.map { finder.previous(in: text, from: $0.lowerBound) } == [2, 0, 1].map { ranges[$0] })
    #expect(TextFinder("jam").next(in: text, from: text.startIndex) == nil)
  }

  @Test func goesOnFromTheEndOfAReplacement() throws {
    let finder = TextFinder("thé", locale: Locale(identifier: "fr"))
    var text = "Thé ou the"
    let end = try #require(finder.replaceNext(in: &text, from: text.startIndex, with: "thé vert"))
    #expect(text[end...] == " ou the")
    finder.replaceNext(in: &text, from: end, with: "café")
    #expect(text == "thé vert ou café")
  }

  @Test func replacesAllAsFoundationDoesInPlainText() {
    var dice = Dice(seed: FuzzSettings.seed)
    for _ in FuzzSettings.rounds(or: 200) {
      let text = dice.several(0...30) { $0.pick(["a", "A", "b", " "]) }.joined()
      let target = dice.several(1...4) { $0.pick(["a", "b", " "]) }.joined()
      #expect(
        TextFinder(target).replacingAll(in: text, with: "ab")
          == text.replacingOccurrences(of: target, with: "ab", options: .caseInsensitive))
    }
  }
}

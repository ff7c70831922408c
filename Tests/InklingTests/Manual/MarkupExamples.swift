import Inkling
import Testing

/// The examples of docs/markup.md.
struct MarkupExamples: Examples {
  let transcript: Transcript = Transcript()

  @Test func searchWhatAReaderSees() async throws {
    let mail = SearchIndex<SearchDocument>.inMemory(schema: [
      .text("subject"), .text("body", markup: .html),
    ])
    let body: FieldValue = "<p>Two are still <strong>un</strong>paid &amp; late.</p>"
    try await mail.upsert(SearchDocument(id: "1", fields: ["subject": "Invoices", "body": body]))

    let hits = try await mail.search("unpaid").hits
    print(hits.map { $0.highlight("body") })  // [Two are still [unpaid] & late.]
    print(try await mail.search("strong").total)  // 0
    #expect(transcript.lines == ["[Two are still [unpaid] & late.]", "0"])
  }
}

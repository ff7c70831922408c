import Foundation
import Inkling

/// What a mail, notes or shop app asks of each keystroke.
extension Benchmark {
  fileprivate static let now: Date = Date(timeIntervalSinceReferenceDate: 8e8)
  private static let here: SearchLocation = SearchLocation(latitude: 48.1, longitude: 11.6)

  private static let features: [(name: String, change: @Sendable (inout SearchQuery) -> Void)] = [
    ("plain", { _ in }),
    ("title:", { $0.text = "title:" }),
    ("a word OR", { $0.text = "river OR " }),
    ("length:<300", { $0.text = "length:<300 " }),
    ("date:>1y", { $0.text = "date:>1y " }),
    ("tags: as it is typed", { $0.text = "tags:" }),
    ("nearest first", { $0.order = .nearest("place", to: here) }),
    ("within 500 km", { $0.filter = SearchFilter.field("place").isWithin(meters: 5e5, of: here) }),
    ("recent first", { $0.order = .recent("date", halfLife: 30 * 86_400) }),
    ("the top 10 lengths", { ($0.countedFacets, $0.facetValueLimit) = (["length"], 10) }),
    ("a histogram of lengths", { $0.histograms = ["length": 20] }),
  ]

  func addAppFeatures(to report: inout Report) async throws {
    for (name, change) in Self.features {
      let typist = Typist(index: index, traces: corpus.traces) { _ in
        var query = query
        query.now = Self.now
        change(&query)
        return query
      }
      report.add("app: \(name)", try await typist.replay().latency)
    }
  }
}

extension SearchDocument {
  /// Gives it a date in the last ten years, and a location anywhere on the earth, and wraps its body
  /// in HTML.
  mutating func addAppFields(seed: UInt64) {
    let body = fields["body", default: .null].description
    let escaped = body.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
    fields["body"] = .text("<div class=\"entry\"><p>\(escaped)</p></div>")
    let shares = (0..<3).map { Double((3 * seed + $0).scrambled >> 11) / 0x1p53 }
    fields["date"] = .date(Benchmark.now - (shares[0] * 3_650 * 86_400).rounded())
    fields["place"] = [.number(shares[1] * 180 - 90), .number(shares[2] * 360 - 180)]
  }
}

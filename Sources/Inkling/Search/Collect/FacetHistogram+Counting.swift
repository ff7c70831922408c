import Foundation

extension FacetHistogram {
  /// Counts the finite numbers of some records or, if they have none, their dates.
  init?(of records: RecordSet, in column: Column<FacetChunk>, binCount: Int) throws {
    guard
      let histogram = try Self.count(
        records, in: column, binCount, by: { $0.number }, FieldValue.number)
        ?? Self.count(
          records, in: column, binCount, by: { $0.seconds },
          {
            .date(Date(timeIntervalSinceReferenceDate: $0))
          })
    else { return nil }
    self = histogram
  }

  /// `measure` gives a value's place on a line, and `value` turns a place back.
  @inline(__always)
  private static func count(
    _ records: RecordSet, in column: Column<FacetChunk>, _ mostBins: Int,
    by measure: (FacetValue) -> Double?, _ value: (Double) -> FieldValue
  ) throws -> FacetHistogram? {
    var (low, high) = (Double.infinity, -Double.infinity)
    var (least, greatest) = (FacetValue.absent, FacetValue.absent)
    try column.forEachValue(of: records) { _, cell in
      guard let place = measure(cell), place.isFinite else { return }
      if place < low { (low, least) = (place, cell) }
      if place > high { (high, greatest) = (place, cell) }
    }
    guard let least = least.compared, let greatest = greatest.compared else { return nil }

    let binCount = low < high ? mostBins : 1
    let width = high / Double(binCount) - low / Double(binCount)
    let edges = [low] + (1..<binCount).map { min(high, low + Double($0) * width) } + [high]
    var counts = [Int](repeating: 0, count: binCount)
    try column.forEachValue(of: records) { _, cell in
      guard let place = measure(cell), place.isFinite else { return }
      let estimate = (place - low) / width
      var bin = estimate < Double(binCount) ? Int(estimate) : binCount - 1
      // Rounding must not put a value on the wrong side of an edge.
      while place < edges[bin] { bin -= 1 }
      while bin + 1 < binCount, place >= edges[bin + 1] { bin += 1 }
      counts[bin] += 1
    }
    let bins = counts.indices.map {
      Bin(lowerBound: value(edges[$0]), upperBound: value(edges[$0 + 1]), count: counts[$0])
    }
    return FacetHistogram(least: least, greatest: greatest, bins: bins)
  }
}

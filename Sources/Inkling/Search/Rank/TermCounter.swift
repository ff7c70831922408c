/// Counts how often the members of a set have a term, with each field's weight. It goes through
/// them a batch at a time.
struct TermCounter {
  private struct Part {
    let weight: Double
    /// The members that have the term in this part and are still to come.
    var holders: ArraySlice<RecordNumber>
    var amongMembers: RecordSet.Ranker
    var amongAll: RecordSet.Ranker
    /// It is `nil` if the term counts once.
    var positions: PositionList.Reader?
  }

  private var parts: [Part] = []
  private var counted: Int = 0

  init(_ term: BM25.Word, in members: RecordSet, finder: PostingsFinder) throws {
    let layout = finder.layout
    for part in term.parts {
      let holders = members.intersection(part.records)
      guard !holders.isEmpty else { continue }
      let positions = try part.word.map {
        try $0.positions(inField: part.field, from: finder.sources.reader.sets)
      }
      parts.append(
        Part(
          weight: layout.fields[layout.textFields[part.field]].weight,
          holders: holders.numbers[...],
          amongMembers: RecordSet.Ranker(in: members, forSubset: holders),
          amongAll: RecordSet.Ranker(in: part.records, forSubset: holders),
          positions: positions.map(PositionList.Reader.init)))
    }
  }

  /// Whether no member has the term.
  var isEmpty: Bool { parts.isEmpty }

  /// The frequencies of the next members.
  mutating func frequencies(in batch: ArraySlice<RecordNumber>) -> [Double] {
    var frequencies = [Double](repeating: 0, count: batch.count)
    frequencies.withUnsafeMutableBufferPointer { [counted] frequencies in
      for index in parts.indices {
        Self.add(&parts[index], upTo: batch.last ?? 0, after: counted, to: frequencies)
      }
    }
    counted += batch.count
    return frequencies
  }

  private static func add(
    _ part: inout Part, upTo last: RecordNumber, after counted: Int,
    to frequencies: UnsafeMutableBufferPointer<Double>
  ) {
    let end = part.holders.prefix(frequencies.count).partitioningIndex { $0 > last }
    let (holders, weight) = (part.holders[..<end], part.weight)
    guard !holders.isEmpty else { return }
    part.holders = part.holders[end...]
    let places = part.amongMembers.ranks(of: holders)
    guard part.positions != nil else {
      for place in places { frequencies[place.index &- counted] += weight }
      return
    }
    part.positions?.forEachCount(at: part.amongAll.ranks(of: holders)) { index, count in
      frequencies[places[index].index &- counted] += weight * Double(count)
    }
  }
}

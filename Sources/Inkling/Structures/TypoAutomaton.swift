import InklingText

/// Measures how far a typed word is from another that is spelled out a letter at a time.
///
/// An edit inserts, deletes or replaces a letter, or swaps two neighbours. This is Wu and Manber's
/// automaton: for each number of edits, a bit says which starts of the typed word are within that
/// many of the letters so far. A letter costs a few instructions, however long the word.
struct TypoAutomaton {
  static let mostEdits: Int = 3

  /// What is known after some letters. Words that begin alike can share it.
  struct State {
    /// Bit i of lane e: the first i + 1 typed letters are within e edits.
    fileprivate var within: SIMD4<UInt64>
    /// Bit i of lane e: they will be if the next letter completes a swap.
    fileprivate var swapping: SIMD4<UInt64> = .zero
    fileprivate var length: Int = 0
  }

  private let typed: [UInt32]
  private let lastBit: UInt64
  /// For each ASCII letter, the places at which it was typed.
  private let asciiPlaces: [UInt64]

  /// Reads at most ``maximumKeyLength`` letters, of which there must be one.
  init(typed letters: [UInt32]) {
    typed = Array(letters.prefix(maximumKeyLength))
    lastBit = 1 &<< UInt64(max(typed.count, 1) - 1)
    var places = [UInt64](repeating: 0, count: 128)
    for (place, letter) in typed.enumerated() where letter < 128 {
      places[Int(letter)] |= 1 << place
    }
    asciiPlaces = places
  }

  var start: State { State(within: SIMD4(0b0, 0b1, 0b11, 0b111)) }

  /// The state after one more letter, which is given as its ``places(of:)``.
  @inline(__always)
  func advance(_ state: State, byLetterAt places: UInt64) -> State {
    var next = state
    next.length &+= 1
    var (fewer, fewerMoved, fewerNext): (UInt64, UInt64, UInt64) = (0, 0, 0)
    for edits in 0...Self.mostEdits {
      // The empty start has no bit of its own: it is within as many edits as there are letters.
      let moved = state.within[edits] &<< 1 | (state.length <= edits ? 1 : 0)
      let matched = moved & places | state.swapping[edits] & places &<< 1
      next.within[edits] = matched | fewer | fewerMoved | fewerNext &<< 1
      next.swapping[edits] = fewerMoved &<< 1 & places
      (fewer, fewerMoved, fewerNext) = (state.within[edits], moved, next.within[edits])
    }
    return next
  }

  /// Whether the letters so far are within some edits of the typed word.
  @inline(__always)
  func isWithin(_ edits: Int, at state: State) -> Bool { state.within[edits & 3] & lastBit != 0 }

  /// The edits between the typed word and the letters so far, or one more than ``mostEdits``.
  @inline(__always)
  func distance(at state: State) -> Int {
    var edits = 0
    while edits <= Self.mostEdits, state.within[edits] & lastBit == 0 { edits &+= 1 }
    return edits
  }

  /// The places of the typed word whose letters can come next without going beyond some edits, or
  /// `nil` if there is an edit to spare and so any letter can.
  @inline(__always)
  func openPlaces(at state: State, within edits: Int) -> UInt64? {
    let everyPlace = lastBit | (lastBit &- 1)
    guard state.length >= edits, edits == 0 || state.within[(edits &- 1) & 3] & everyPlace == 0
    else { return nil }
    let moved = state.within[edits & 3] &<< 1 | (state.length <= edits ? 1 : 0)
    return moved & everyPlace | state.swapping[edits & 3] &>> 1
  }

  /// The places at which a letter was typed.
  @inline(__always)
  func places(of letter: UInt32) -> UInt64 {
    guard letter >= 128 else { return asciiPlaces[Int(letter)] }
    return typed.indices.reduce(0) { $0 | (typed[$1] == letter ? 1 &<< UInt64($1) : 0) }
  }
}

/// Some bytes of markup, and what a reader sees in their place.
struct MarkupEdit {
  enum Substitute: Equatable {
    /// The bytes look like markup, but nothing has borne that out, as with a `*` that is not closed.
    case itself
    case nothing
    case space
    case lineBreak
    case scalar(Unicode.Scalar)
  }

  let range: Range<Int>
  var substitute: Substitute

  init(_ range: Range<Int>, _ substitute: Substitute = .nothing) {
    (self.range, self.substitute) = (range, substitute)
  }
}

import Foundation

@testable import Inkling

/// A record that is not `Codable`, and has no schema of its own.
struct Recipe: Identifiable, Equatable {
  var id: Int
  var name: String
  var ingredients: [String] = []
  var cuisine: String = "none"
  var stars: Int = 0

  static let fields: SearchSchema<Recipe> = [
    .text("name", \.name), .text("ingredients", \.ingredients), .facet("cuisine", \.cuisine),
    .facet("stars", \.stars),
  ]

  static let book: [Recipe] = [
    Recipe(id: 1, name: "Strawberry pie", ingredients: ["flour"], cuisine: "British", stars: 4),
    Recipe(
      id: 2, name: "Pizza", ingredients: ["flour", "mozzarella"], cuisine: "Italian", stars: 5),
    Recipe(id: 3, name: "Caprese", ingredients: ["mozzarella"], cuisine: "Italian", stars: 3),
    Recipe(id: 4, name: "Lemon drizzle", ingredients: ["flour"], cuisine: "British", stars: 2),
    Recipe(id: 5, name: "Crème brûlée", ingredients: ["cream"], cuisine: "French", stars: 5),
  ]

  /// Recipes that have only names, with their places for ids.
  static func named(_ names: [String]) -> [Recipe] {
    names.enumerated().map { Recipe(id: $0, name: $1) }
  }

  /// Whether `localizedCaseInsensitiveContains` finds a text, and is right to. On Linux it also finds
  /// `é` in `eΟ`, and a null character past the end, so the stretch that it found is checked.
  func contains(_ text: String) -> Bool {
    func capitals(_ text: String) -> String {
      text.decomposedStringWithCanonicalMapping.lowercased().uppercased()
    }
    return ([name] + ingredients).contains { field in
      let whole = NSString(string: field)
      guard whole.localizedCaseInsensitiveContains(text) else { return false }
      let range = whole.range(
        of: text, options: .caseInsensitive, range: NSRange(0..<whole.length), locale: .current)
      let units = field.utf16.dropFirst(range.location).prefix(range.length)
      return capitals(String(decoding: Array(units), as: UTF16.self)) == capitals(text)
    }
  }
}

extension SearchModel<Recipe> {
  var matchIDs: [Int] { matches.map(\.id) }
}

extension SearchModel {
  /// Types a text, and waits for the array's search alone. The index may still be far behind.
  func typeWithoutSettling(_ text: String) async {
    self.text = text
    await array?.work.settle()
  }

  /// Blocks the index's only connection until the gate opens, as a long write does. It does not
  /// suspend, so a new model has yet to start its build.
  func holdIndex(at gate: Gate) {
    let arrival = DispatchSemaphore(value: 0)
    Task.detached { [store] in
      try await store.pool.writer.performApart {
        arrival.signal()
        gate.pass()
      }
    }
    arrival.wait()
  }
}

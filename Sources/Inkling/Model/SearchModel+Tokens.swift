import Foundation

extension SearchModel {
  /// Adds a suggested token, and removes the text that it was suggested for: the `#word` or
  /// `field:word` being typed, or else all of it.
  public func choose(_ token: SearchToken) {
    let typed = fieldText(text)
    changeInput {
      text = typed.openMention.map { typed.removing([$0.range]) } ?? ""
      add([token])
    }
  }

  /// Adds tokens, each in place of any other for the same value.
  func add(_ new: [SearchToken]) {
    tokens = new.reduce(tokens) { tokens, token in tokens.filter { !token.isAbout($0) } + [token] }
  }

  /// Takes tokens into the field. Wherever they were made, they are worded alike, and a view can
  /// tell them apart.
  func setTokens(_ new: [SearchToken]) {
    let isChange = new != chosenTokens
    guard isChange || new.map(\.id) != chosenTokens.map(\.id) else { return }
    var ids: Set<UUID> = []
    chosenTokens.overwrite(
      with: new.map { token in
        var token = token
        (token.labeler, token.count) = (configuration.label, nil)
        if !ids.insert(token.id).inserted { token.id = UUID() }
        return token
      })
    if isChange { inputDidChange() }
  }
}

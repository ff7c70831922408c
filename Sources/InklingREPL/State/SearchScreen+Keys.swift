import Inkling
import InklingTerminal

/// What each key does.
extension SearchScreen {
  /// Answers an event.
  ///
  /// - Returns: `false` if the user has asked to leave.
  func handle(_ event: TerminalEvent) -> Bool {
    eventCount += 1
    catchUp()
    switch event {
    case .resize(let size):
      self.size = size
      pager?.resize(to: size)
    case .key(.control("c")): return false
    case .key(.control("d")) where model.text.isEmpty && waiting.isEmpty: return false
    case .key(.escape): guard escape() else { return false }
    case .key(let key): waiting.append(.press(key))
    }
    catchUp()
    return true
  }

  func isReady(for action: Action) -> Bool {
    let mayNameToken = model.text.contains { $0 == "#" || $0 == ":" }
    switch action {
    case .press where pager != nil: return true
    case .press(.right) where editor.isCursorAtEnd: return model.isSettled
    case .press(.enter), .press(.tab), .press(.up), .press(.down), .press(.control("t")):
      return model.isSettled || !(mayNameToken || !model.suggestedTokens.isEmpty)
    case .press: return true
    case .open:
      let isLoading = model.phase == .opening || model.phase == .searching
      return !isLoading && (model.isSettled || !mayNameToken)
    }
  }

  func perform(_ action: Action) {
    switch action {
    case .open(let text):
      guard text == model.text, model.hits.indices.contains(selection) else { return }
      pager = Pager(.record(model.hits[selection], fields: fields), size: size)
    case .press(let key) where pager != nil:
      if pager?.handle(key) == false { pager = nil }
    case .press(let key):
      if !pickSuggestion(with: key), !pickToken(with: key) { press(key) }
    }
  }

  /// Undoes one thing, or returns `false` if there is nothing left to undo.
  private func escape() -> Bool {
    defer { waiting = [] }
    if pager != nil {
      pager = nil
    } else if focus != .list {
      focus = .list
    } else if !model.text.isEmpty || !model.tokens.isEmpty || model.scope != .all {
      search {
        model.dismiss()
        model.scope = .all
      }
    } else {
      return false
    }
    return true
  }

  private func press(_ key: Key) {
    switch key {
    case .up where selection == 0 && !suggestions.isEmpty: focus = .suggestion(0)
    case .up, .control("p"): selection = max(0, selection - 1)
    case .down, .control("n"): selection += 1
    case .pageUp: turnPage(by: -1)
    case .pageDown: turnPage(by: 1)
    case .tab: moveScope(by: 1)
    case .backTab: moveScope(by: -1)
    case .enter:
      model.submit()
      waiting.insert(.open(submitted: model.text), at: 0)
    case .right where editor.isCursorAtEnd:
      if let first = suggestions.first { search { model.text = first.text } }
    case .backspace where editor.isCursorAtStart && !model.tokens.isEmpty:
      search { model.tokens.removeLast() }
    case .control("t"):
      if let last = model.tokens.indices.last { search { model.tokens[last].isExcluded.toggle() } }
    case .character("?") where model.text.isEmpty: pager = Pager(.help, size: size)
    default:
      editor.handle(key)
      if !editor.text.utf8.elementsEqual(model.text.utf8) { search { model.text = editor.text } }
    }
  }

  private func pickSuggestion(with key: Key) -> Bool {
    guard case .suggestion(let number) = focus else { return false }
    switch key {
    case .left, .backTab: focus = .suggestion(max(0, number - 1))
    case .right, .tab: focus = .suggestion(min(number + 1, suggestions.count - 1))
    case .enter: search { model.text = suggestions[number].text }
    case .down: focus = .list
    case .up: break
    default: return false
    }
    return true
  }

  private func pickToken(with key: Key) -> Bool {
    guard model.suggestedTokens.indices.contains(tokenSelection) else { return false }
    switch key {
    case .up: tokenSelection -= 1
    case .down: tokenSelection += 1
    case .enter, .tab: search { model.choose(model.suggestedTokens[tokenSelection]) }
    default: return false
    }
    return true
  }

  private func turnPage(by pages: Int) {
    selection = max(0, selection + pages * listHeight)
    firstVisibleHit = max(0, firstVisibleHit + pages * listHeight)
  }

  private func moveScope(by step: Int) {
    let scopes = model.scopes
    guard let current = scopes.firstIndex(of: model.scope) else { return }
    search { model.scope = scopes[(current + step + scopes.count) % scopes.count] }
  }

  /// Changes the model's input, and goes back to the top of what it will find.
  private func search(_ change: () -> Void) {
    let start = ContinuousClock.now
    change()
    if model.phase == .searching { searchStart = start }
    (focus, selection, tokenSelection, firstVisibleHit) = (.list, 0, 0, 0)
  }
}

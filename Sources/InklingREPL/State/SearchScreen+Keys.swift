import Inkling
import InklingTerminal

/// What each key does.
extension SearchScreen {
  /// Answers an event.
  ///
  /// - Returns: `false` if the user has asked to leave, or has made a choice.
  func handle(_ event: TerminalEvent) -> Bool {
    eventCount += 1
    catchUp()
    switch event {
    case .resize(let size):
      self.size = size
      pager?.resize(to: size)
    case .key(.control("c")): return false
    case .key(.control("g")) where isPicking, .key(.control("q")) where isPicking: return false
    case .key(.control("d")) where model.text.isEmpty && waiting.isEmpty: return false
    case .key(.escape): guard escape() else { return false }
    case .key(let key):
      isTypingAhead = !waiting.isEmpty || isLoading
      waiting.append(.press(key))
    }
    catchUp()
    return choice == nil
  }

  /// Whether an action can run now. One that uses the hits or the suggestions waits until they are
  /// up to date with what has been typed.
  func isReady(for action: Action) -> Bool {
    guard !isExplaining else { return false }
    let mayNameToken = setup.feed == nil && model.text.contains { $0 == "#" || $0 == ":" }
    switch action {
    case .press where pager != nil || orderMenu != nil: return true
    case .press(.tab) where setup.purpose == .pickSeveral,
      .press(.backTab) where setup.purpose == .pickSeveral:
      return isReady(for: .accept(submitted: model.text, wasSeen: true))
    case .press(.right) where editor.isCursorAtEnd: return model.isSettled
    case .press(.enter), .press(.tab), .press(.up), .press(.down), .press(.control("t")):
      return model.isSettled || !(mayNameToken || !model.suggestedTokens.isEmpty)
    case .accept, .press(.control("v")), .press(.control("x")):
      return !isLoading && (model.isSettled || !mayNameToken)
    case .press: return true
    }
  }

  func perform(_ action: Action) {
    switch action {
    case .accept(let text, let wasSeen):
      guard text == model.text else { return }
      if isPicking { choose(wasSeen: wasSeen) } else { openRecord() }
    case .press(let key) where pager != nil:
      if pager?.handle(key) == false { pager = nil }
    case .press(let key):
      if !pickOrder(with: key), !pickSuggestion(with: key), !pickToken(with: key) { press(key) }
    }
  }

  private func openRecord() {
    guard let hit = selectedHit else { return }
    pager = Pager(Page(hit, fields: fields, setup: setup), size: size, locale: locale)
  }

  /// Undoes one thing, or returns `false` if there is nothing left to undo.
  private func escape() -> Bool {
    defer { waiting = [] }
    if isExplaining {
      isExplaining = false
    } else if pager != nil {
      perform(.press(.escape))
    } else if orderMenu != nil {
      orderMenu = nil
    } else if focus != .list {
      focus = .list
    } else if isPicking {
      return false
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
    case .up, .control("p"): select(selection - 1)
    case .down, .control("n"): select(selection + 1)
    case .pageUp: turnPage(by: -1)
    case .pageDown: turnPage(by: 1)
    case .tab where setup.purpose == .pickSeveral: toggleMark(moving: 1)
    case .backTab where setup.purpose == .pickSeveral: toggleMark(moving: -1)
    case .tab: moveScope(by: 1)
    case .backTab: moveScope(by: -1)
    case .enter:
      model.submit()
      waiting.insert(.accept(submitted: model.text, wasSeen: !isTypingAhead), at: 0)
    case .control("v") where setup.feed == nil: openRecord()
    case .control("x") where setup.feed == nil: explainSelection()
    case .control("o") where setup.feed == nil:
      orderMenu = OrderMenu(fields: fields, current: model.order)
    case .right where editor.isCursorAtEnd:
      if let first = suggestions.first { search { model.text = first.text } }
    case .backspace where editor.isCursorAtStart && !model.tokens.isEmpty:
      search { model.tokens.removeLast() }
    case .control("t"):
      if let last = model.tokens.indices.last { search { model.tokens[last].isExcluded.toggle() } }
    case .character("?") where model.text.isEmpty:
      pager = Pager(.help(for: setup), size: size, locale: locale)
    default:
      editor.handle(key)
      if !editor.text.utf8.elementsEqual(model.text.utf8) { search { model.text = editor.text } }
    }
  }

  /// Passes a key to the order menu, and returns whether the menu used it. Any other key closes the
  /// menu, and is then handled as usual.
  private func pickOrder(with key: Key) -> Bool {
    if orderMenu?.move(with: key) == true { return true }
    guard let order = orderMenu.take()?.order, key == .enter else { return false }
    search { model.order = order }
    return true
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
    select(selection + pages * listHeight)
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
    (focus, tokenSelection, firstVisibleHit) = (.list, 0, 0)
    select(0)
    if let feed = setup.feed { Task { await feed.prefer(model.text) } }
  }
}

import Foundation
import Observation

/// What the user has put in a search field: its text and tokens, and the text that was submitted.
@MainActor @Observable
final class FieldInput {
  private(set) var text: String = ""
  private(set) var tokens: [SearchToken] = []

  /// The names of the index's facets, once it is open.
  @ObservationIgnored var facets: [String]?
  /// Whether the text has been submitted and not changed since.
  @ObservationIgnored private(set) var isSubmitted: Bool = false
  @ObservationIgnored private var submittedText: String = ""
  @ObservationIgnored private var unknownLabels: Set<String> = []

  func typed(under configuration: SearchConfiguration) -> FieldText {
    FieldText(text, syntax: syntax(of: configuration))
  }

  func submitted(under configuration: SearchConfiguration) -> FieldText {
    FieldText(submittedText, syntax: syntax(of: configuration))
  }

  /// Sets the text, and returns whether it changed.
  @discardableResult
  func setText(_ new: String) -> Bool {
    guard !new.utf8.elementsEqual(text.utf8) else { return false }
    (text, isSubmitted) = (new, false)
    if new.isEmpty { (submittedText, unknownLabels) = ("", []) }
    return true
  }

  /// Sets the tokens, and returns whether they filter differently from the previous ones.
  @discardableResult
  func setTokens(_ new: [SearchToken], under configuration: SearchConfiguration) -> Bool {
    let old = tokens
    guard new != old || new.map(\.id) != old.map(\.id) || new.map(\.label) != old.map(\.label)
    else { return false }
    tokens.overwrite(with: new)
    adapt(to: configuration)
    return tokens != old
  }

  /// Gives every token the configuration's labels and a unique id, and reconnects decoded tokens
  /// with their criteria. The app may have made the tokens itself.
  func adapt(to configuration: SearchConfiguration) {
    var ids: Set<UUID> = []
    tokens.overwrite(
      with: tokens.map { token in
        var token = token.rejoined(with: configuration.customTokens)
        (token.labeler, token.count) = (configuration.label, nil)
        if !ids.insert(token.id).inserted { token.id = UUID() }
        return token
      })
  }

  func submit() { (submittedText, isSubmitted) = (text, true) }

  /// Adds a token in place of the mention that is being typed, or else of the whole text.
  func choose(_ token: SearchToken, under configuration: SearchConfiguration) {
    let typed = typed(under: configuration)
    setText(typed.openMention.map { typed.removing([$0.range]) } ?? "")
    add([token], under: configuration)
  }

  /// Applies a conversion of text into tokens, and returns whether anything changed.
  func apply(_ conversion: TokenConversion, under configuration: SearchConfiguration) -> Bool {
    guard !conversion.tokens.isEmpty || conversion.unknownLabels != unknownLabels else {
      return false
    }
    let wasSubmitted = isSubmitted
    setText(conversion.text)
    if conversion.replacesLastToken { setTokens(tokens.dropLast(), under: configuration) }
    add(conversion.tokens, under: configuration)
    unknownLabels = conversion.unknownLabels
    if wasSubmitted { submit() }
    return true
  }

  /// Adds tokens, each in place of any other for the same value.
  private func add(_ new: [SearchToken], under configuration: SearchConfiguration) {
    let all = new.reduce(tokens) { tokens, token in tokens.filter { !token.isAbout($0) } + [token] }
    setTokens(all, under: configuration)
  }

  private func syntax(of configuration: SearchConfiguration) -> FieldText.Syntax {
    FieldText.Syntax(
      facets: configuration.operators.reachable(among: facets ?? []),
      trigger: configuration.tokenTrigger,
      delimiter: configuration.tokenDelimiter, unknownLabels: unknownLabels)
  }
}

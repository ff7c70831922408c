// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@_exported import Foundation
@_exported import Observation

// MARK: Views and their builder

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

/// Gives the views below a body, which only the framework would have a use for.
public protocol BuiltInView: View {}

extension BuiltInView {
  public var body: Never { fatalError() }
}

extension Never: View {
  public var body: Never { fatalError() }
}

extension Optional: View where Wrapped: View {
  public var body: Never { fatalError() }
}

public struct TupleView<Content>: BuiltInView {}

@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock<each Content: View>(
    _ content: repeat each Content
  ) -> TupleView<(repeat each Content)> { fatalError() }
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }
}

// MARK: State

@propertyWrapper public struct State<Value> {
  public init(wrappedValue: Value) {}
  public var wrappedValue: Value {
    get { fatalError() }
    nonmutating set {}
  }
  public var projectedValue: Binding<Value> { fatalError() }
}

@dynamicMemberLookup public struct Binding<Value> {
  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>)
    -> Binding<Subject>
  { fatalError() }
}

// MARK: Controls and containers

public struct Text: BuiltInView {
  public nonisolated init(_ content: some StringProtocol) {}
  public nonisolated init(_ attributedContent: AttributedString) {}
}

public struct Button<Label: View>: BuiltInView {
  public init(action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label) {}
  public nonisolated init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void)
  where Label == Text {}
}

public struct ContentUnavailableView: BuiltInView {
  public static var search: ContentUnavailableView { fatalError() }
}

public struct NavigationStack<Root: View>: BuiltInView {
  public init(@ViewBuilder root: () -> Root) {}
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content: View>: BuiltInView {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {}
}

public struct List<Content: View>: BuiltInView {
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, Row> {}
}

// MARK: Modifiers

public struct SubmitTriggers: Sendable {
  public static let text: SubmitTriggers = SubmitTriggers()
  public static let search: SubmitTriggers = SubmitTriggers()
}

extension View {
  public nonisolated func onAppear(perform action: (() -> Void)? = nil) -> some View { self }

  public nonisolated func onChange(
    of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some View { self }

  public nonisolated func onSubmit(
    of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void
  ) -> some View { self }

  public nonisolated func overlay(@ViewBuilder content: () -> some View) -> some View { self }

  public nonisolated func tag(_ tag: some Hashable) -> some View { self }

  public nonisolated func searchable(text: Binding<String>) -> some View { self }

  public nonisolated func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, tokens: Binding<Tokens>,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View where Tokens.Element: Identifiable { self }

  public nonisolated func searchable<Tokens: RandomAccessCollection & RangeReplaceableCollection>(
    text: Binding<String>, tokens: Binding<Tokens>, isPresented: Binding<Bool>,
    @ViewBuilder token: @escaping (Tokens.Element) -> some View
  ) -> some View where Tokens.Element: Identifiable { self }

  public nonisolated func searchScopes<Scope: Hashable>(
    _ scope: Binding<Scope>, @ViewBuilder scopes: () -> some View
  ) -> some View { self }

  public nonisolated func searchSuggestions(@ViewBuilder _ suggestions: () -> some View)
    -> some View
  { self }

  public nonisolated func searchCompletion(_ completion: String) -> some View { self }
}

import Foundation

/// A ``SearchOrder`` that knows the type of its records, so that a search can be given
/// `.descending(\.edited)`.
public struct PropertyOrder<Record> {
  let resolve: (SearchSchema<Record>) -> SearchOrder

  /// The same as ``SearchOrder/typing``.
  public static var typing: PropertyOrder { PropertyOrder { _ in .typing } }

  /// The same as ``SearchOrder/relevance``.
  public static var relevance: PropertyOrder { PropertyOrder { _ in .relevance } }

  /// By a property, lowest first.
  public static func ascending(_ property: PartialKeyPath<Record>) -> PropertyOrder {
    PropertyOrder { .ascending($0.name(of: property)) }
  }

  /// By a property, highest first.
  public static func descending(_ property: PartialKeyPath<Record>) -> PropertyOrder {
    PropertyOrder { .descending($0.name(of: property)) }
  }

  /// The same as ``SearchOrder/nearest(_:to:)``.
  public static func nearest(_ property: PartialKeyPath<Record>, to origin: SearchLocation)
    -> PropertyOrder
  {
    PropertyOrder { .nearest($0.name(of: property), to: origin) }
  }

  /// The same as ``SearchOrder/recent(_:halfLife:)``.
  public static func recent(_ property: PartialKeyPath<Record>, halfLife: TimeInterval)
    -> PropertyOrder
  {
    PropertyOrder { .recent($0.name(of: property), halfLife: halfLife) }
  }

  /// This order, with another for the hits that it leaves equal.
  public func then(_ next: PropertyOrder) -> PropertyOrder {
    PropertyOrder { resolve($0).then(next.resolve($0)) }
  }
}

import Foundation

/// A ``SearchOrder`` that knows the type of its records, so that a search can be given
/// `.descending(\.edited)`.
public struct PropertyOrder<Record> {
  let resolve: (SearchSchema<Record>) -> SearchOrder

  /// The order for a search field. See ``SearchOrder/typing``.
  public static var typing: PropertyOrder { PropertyOrder { _ in .typing } }

  /// The order by BM25 score. See ``SearchOrder/relevance``.
  public static var relevance: PropertyOrder { PropertyOrder { _ in .relevance } }

  /// Orders by a property, lowest first.
  public static func ascending(_ property: PartialKeyPath<Record>) -> PropertyOrder {
    PropertyOrder { .ascending($0.name(of: property)) }
  }

  /// Orders by a property, highest first.
  public static func descending(_ property: PartialKeyPath<Record>) -> PropertyOrder {
    PropertyOrder { .descending($0.name(of: property)) }
  }

  /// Orders by distance from `origin`, nearest first. See ``SearchOrder/nearest(_:to:)``.
  public static func nearest(_ property: PartialKeyPath<Record>, to origin: SearchLocation)
    -> PropertyOrder
  {
    PropertyOrder { .nearest($0.name(of: property), to: origin) }
  }

  /// Orders by how well records match and how recent they are. See
  /// ``SearchOrder/recent(_:halfLife:)``.
  public static func recent(_ property: PartialKeyPath<Record>, halfLife: TimeInterval)
    -> PropertyOrder
  {
    PropertyOrder { .recent($0.name(of: property), halfLife: halfLife) }
  }

  /// Returns this order with its ties broken by `next`.
  public func then(_ next: PropertyOrder) -> PropertyOrder {
    PropertyOrder { resolve($0).then(next.resolve($0)) }
  }
}

import Foundation

/// A place from which distances are measured, along the surface of a sphere of the earth's size.
struct Origin: Sendable {
  /// Coordinates are stored as whole steps of 10⁻⁷ degrees, which is about a centimetre.
  private static let stepsPerDegree: Double = 1e7
  private static let radiansPerStep: Double = .pi / 180 / stepsPerDegree
  private static let earthRadius: Double = 6_371_008.8

  private let code: Int64
  private let cosineOfLatitude: Double

  init(_ location: SearchLocation) throws {
    guard location.isValid else { throw SearchError.invalidOrigin }
    code = Self.code(of: location)
    cosineOfLatitude = Self.cosineOfLatitude(of: code)
  }

  /// Packs a valid location into the integer that a column stores. The high 32 bits are the steps
  /// north of the South Pole, and the low 32 bits are the steps east of longitude -180.
  static func code(of location: SearchLocation) -> Int64 {
    Int64(((location.latitude + 90) * stepsPerDegree).rounded()) << 32
      | Int64(((location.longitude + 180) * stepsPerDegree).rounded())
  }

  /// The haversine formula, which needs no special case for the date line or the poles.
  func meters(to other: Int64) -> Double {
    let north = sin(Double(other >> 32 &- code >> 32) * Self.radiansPerStep / 2)
    let east = sin(Double(other & 0xFFFF_FFFF &- code & 0xFFFF_FFFF) * Self.radiansPerStep / 2)
    let haversine =
      north * north + cosineOfLatitude * Self.cosineOfLatitude(of: other) * east * east
    return 2 * Self.earthRadius * asin(min(1, max(0, haversine)).squareRoot())
  }

  /// A lower bound on ``meters(to:)``. It uses only the latitudes, so it rules out most places
  /// without any trigonometry.
  @inline(__always)
  func leastMeters(to other: Int64) -> Double {
    abs(Double(other &>> 32 &- code &>> 32)) * (0.999 * Self.radiansPerStep * Self.earthRadius)
  }

  private static func cosineOfLatitude(of code: Int64) -> Double {
    sin(Double(code >> 32) * radiansPerStep)
  }
}

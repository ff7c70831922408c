import Foundation

/// The data protection class of an index's files, which decides when they can be read. It has no
/// effect on macOS or Linux.
public struct SearchFileProtection: Sendable, Hashable, CustomStringConvertible {
  /// The name of the class of protection.
  public let description: String

  private init(_ name: String) { description = name }

  /// The protection that any new file would get from the app's entitlements or from its folder.
  public static let inherited: SearchFileProtection = SearchFileProtection("inherited")
  /// The files can be read only while the device is unlocked. While it is locked, calls throw
  /// ``SearchError/Code/deviceLocked``.
  public static let complete: SearchFileProtection = SearchFileProtection("complete")
  /// The files can be read once the device has been unlocked for the first time since it started.
  public static let untilFirstUnlock: SearchFileProtection = SearchFileProtection(
    "untilFirstUnlock")

  #if canImport(Darwin) && !os(macOS)
    var type: FileProtectionType? {
      switch self {
      case .complete: .complete
      case .untilFirstUnlock: .completeUntilFirstUserAuthentication
      default: nil
      }
    }
  #endif
}

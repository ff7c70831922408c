import Foundation

/// The executables that were built with the tests.
final class BuildProducts {
  static func url(of name: String) -> URL {
    let bundle = Bundle(for: BuildProducts.self).bundleURL
    let folder = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    return folder.appending(path: name)
  }
}

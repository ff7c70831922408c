#if os(Linux)
  private import InklingICUShim

  /// Unicode services from the system's ICU.
  package struct ICUBackend: UnicodeBackend {
    package init() {}

    package var identity: String {
      let version = inkling_icu_version()
      return "icu \(version / 100).\(version % 100)"
    }

    package func decompose(_ scalar: Unicode.Scalar, foldingCase: Bool) -> [Unicode.Scalar] {
      withUnsafeTemporaryAllocation(of: UInt16.self, capacity: 64) { units in
        let count = units.baseAddress.map {
          inkling_icu_decompose(scalar.value, foldingCase, $0, Int32(units.count))
        }
        guard let count, count >= 0 else { return [scalar] }
        var scalars: [Unicode.Scalar] = []
        scalars.reserveCapacity(Int(count))
        _ = transcode(
          units[..<Int(count)].makeIterator(), from: UTF16.self, to: UTF32.self,
          stoppingOnError: false
        ) {
          if let scalar = Unicode.Scalar($0) { scalars.append(scalar) }
        }
        return scalars
      }
    }

    package func collation(locale: String) -> (String, String) -> Bool {
      guard let collator = Collator(locale: locale) else { return (<) }
      return collator.isOrdered
    }

    package func transform(_ identifier: String) -> (String) -> String {
      guard let transliterator = Transliterator(identifier) else { return \.self }
      return transliterator.apply
    }
  }

  /// Owns one ICU transliterator.
  private final class Transliterator {
    /// No scalar grows to more than this many units.
    private static let mostGrowth: Int = 32

    private let handle: OpaquePointer

    init?(_ identifier: String) {
      let units = Array(identifier.utf16)
      guard let handle = inkling_icu_transliterator_open(units, Int32(units.count)) else {
        return nil
      }
      self.handle = handle
    }

    deinit { inkling_icu_transliterator_close(handle) }

    func apply(to text: String) -> String {
      let length = text.utf16.count
      var units = Array(text.utf16) + repeatElement(0, count: (length + 1) * Self.mostGrowth)
      let count = inkling_icu_transliterate(
        handle, &units, Int32(clamping: length), Int32(clamping: units.count))
      return count < 0 ? text : String(decoding: units[..<Int(count)], as: UTF16.self)
    }
  }

  /// Owns one ICU collator.
  private final class Collator {
    private let handle: OpaquePointer

    init?(locale: String) {
      guard let handle = inkling_icu_collator_open(locale) else { return nil }
      self.handle = handle
    }

    deinit { inkling_icu_collator_close(handle) }

    func isOrdered(_ left: String, before right: String) -> Bool {
      var (left, right) = (left, right)
      return left.withUTF8 { left in
        right.withUTF8 { right in
          inkling_icu_collator_compare(
            handle, left.baseAddress, Int32(clamping: left.count), right.baseAddress,
            Int32(clamping: right.count)) < 0
        }
      }
    }
  }
#endif

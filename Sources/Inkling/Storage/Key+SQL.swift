import InklingSQLite
import InklingText

extension SQLValue {
  static func key(_ key: Key) -> SQLValue { .blob(key.withBytes { Array($0) }) }
}

extension Statement {
  func key(_ column: Int32) -> Key { Key(buffer(column)) }
}

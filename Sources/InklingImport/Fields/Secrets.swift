import Inkling

/// The fields that hold passwords and the like. They are stored, but get no role by guess, and are
/// not shown among the hits.
package struct Secrets: Sendable {
  /// Substrings that mark a field as secret wherever they occur in its name.
  private static let stems: [String] = RoleNames.split(
    """
    password passwd passphrase passcode passwort kennwort wachtwoord motdepasse contraseña lösenord \
    passord adgangskode salasana пароль 密码 密碼 パスワード 비밀번호 otpauth apikey privatekey secretkey \
    accesskey fidocredentials securitycode cardcode recoverycode backupcode seedphrase loginfields \
    passportnumber
    """)
  /// Words that mark a field as secret when they end its name.
  private static let endings: [String] = RoleNames.split(
    "pwd pw secret secrets pin otp totp cvv cvc ssn senha hasło heslo")

  /// The paths of the secret fields.
  package private(set) var paths: Set<String>
  /// The paths that are known not to be secret, or that the user gave a role.
  private var harmless: Set<String>
  private var hasCustomFields: Bool = false

  package init(_ paths: [String] = [], except named: [String] = []) {
    harmless = Set(named.flatMap { FieldPath($0).parts })
    self.paths = Set(paths).subtracting(harmless)
  }

  static func isSuggested(by name: String) -> Bool {
    let words = FieldName.words(name)
    let key = words.joined()
    // The time at which a password was changed gives nothing away.
    guard !key.hasSuffix("changed"), !key.hasSuffix("date") else { return false }
    return stems.contains(where: key.contains) || endings.contains(words.last ?? "")
      || name.split(separator: ".").last?.lowercased() == "pass"
  }

  /// Notes the secrets among a record's fields, at any depth.
  mutating func learn(from fields: [String: FieldValue], at prefix: String = "") {
    for (key, value) in fields where value != .null {
      let path = prefix.isEmpty ? key : prefix + key
      if !harmless.contains(path), paths.contains(path) || judge(value, at: path) { continue }
      guard !value.isScalar else { continue }
      for members in value.elements.compactMap(\.members) { learn(from: members, at: path + ".") }
    }
  }

  /// A record's fields without its secrets.
  package func removed(from fields: [String: FieldValue], at prefix: String = "") -> [String:
    FieldValue]
  {
    func cleared(_ value: FieldValue, at path: String) -> FieldValue {
      if case .list(let items) = value { return .list(items.map { cleared($0, at: path) }) }
      return value.members.map { .object(removed(from: $0, at: path + ".")) } ?? value
    }
    guard !paths.isEmpty else { return fields }
    return fields.reduce(into: [:]) { shown, field in
      let path = prefix + field.key
      if !paths.contains(path) { shown[field.key] = cleared(field.value, at: path) }
    }
  }

  /// Whether the value at `path` is secret. The verdict is remembered for the path, unless a later
  /// value could change it.
  private mutating func judge(_ value: FieldValue, at path: String) -> Bool {
    let name = FieldName.words(path).joined()
    if case .bool = value { return false }
    if path == "fields", value.members == nil {
      hasCustomFields = true
    } else if name.hasSuffix("token") || name.hasSuffix("cardnumber") {
      // A short "token" is probably a word, and a short card number is only the last digits.
      if value.isScalar, value.description.utf8.count >= 15 { paths.insert(path) }
    } else if Self.isSuggested(by: path) {
      paths.insert(path)
    } else if harmless.count < ImportLimits.columns {
      harmless.insert(path)
    }
    // A password manager's export keeps custom entries in `fields`, and those often hold more
    // secrets.
    if hasCustomFields, !paths.isEmpty, !harmless.contains("fields") { paths.insert("fields") }
    return paths.contains(path)
  }
}

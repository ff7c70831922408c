extension String {
  var isASCII: Bool {
    var text = self
    return text.withUTF8 { $0.reduce(0, |) < 0x80 }
  }
}

extension Language {
  /// The commonest articles, prepositions and conjunctions, folded. Words that deny or that tell
  /// two things apart, such as `not` and `without`, are not among them.
  var smallWords: [Key] {
    let words =
      switch self {
      case .arabic: "في من علي الي عن مع و"
      case .danish: "af den det en et for i med og på pa til"
      case .dutch: "aan de een en het in met op te van voor"
      case .english: "a an and at by for from in of on or the to with"
      case .finnish: "ja tai"
      case .french: "a au aux avec dans de des du en et la le les pour sur un une"
      case .german:
        "am an das dem den der des die ein eine fuer fur im in mit und vom von zu zum zur"
      case .hebrew: "את של על עם"
      case .icelandic: "a af fyrir i med og til"
      case .italian: "a con da del della di e gli i il in la le lo per un una"
      case .norwegian: "av den det en et for i med og på pa til"
      case .polish: "dla do i na o w z ze"
      case .portuguese: "a as com da das de do dos e em o os para um uma"
      case .russian: "в для и из к на о по с"
      case .spanish: "a con de del el en la las los para por un una y"
      case .swedish: "av den det en ett för for i med och på pa till"
      case .turkish: "bir icin ile ve"
      }
    return Key.list(words)
  }
}

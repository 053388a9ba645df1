/// Where in the source a root's hooks are called. A cell keeps a number from here, or 0.
final class HookSites {
  private var sites: [(file: StaticString, line: UInt, isOurs: Bool)] = [("", 0, false)]
  private var numbersByLine: [UInt: [UInt32]] = [:]
  /// That of the latest call.
  private(set) var current: UInt32 = 0
  /// The first call that is written elsewhere than the one that made its cell, in the latest run
  /// that had one. Hooks of one type fit each other's cells, so it may come before a mismatch.
  private var divergence: (pass: UInt64, old: UInt32, new: UInt32)?

  /// `File.swift:12`, after the module's name.
  subscript(number: UInt32) -> String? {
    number == 0 ? nil : "\(sites[Int(number)].file):\(sites[Int(number)].line)"
  }

  /// Calls from within a built-in hook count as part of it.
  ///
  /// - Parameter cell: The one that the call is about to take.
  func noteCall(_ file: StaticString, _ line: UInt, taking cell: Cell?, pass: UInt64) {
    if let cell, isSite(cell.site, file, line) {
      current = cell.site
      return
    }
    let number: UInt32 = isSite(current, file, line) ? current : number(of: file, line)
    guard !sites[Int(number)].isOurs else { return }
    current = number
    guard let cell, number != 0, cell.site != number else { return }
    if cell.site == 0 {
      cell.site = number
    } else if divergence?.pass != pass {
      divergence = (pass, cell.site, number)
    }
  }

  /// The calls that do not fit each other, and an earlier pair that differs if there is one.
  ///
  /// - Parameter hasCall: False if the run has returned.
  func parting(expecting cell: Cell?, hasCall: Bool, pass: UInt64) -> Misuse.Calls {
    let (old, new): (UInt32, UInt32) = (cell?.site ?? 0, hasCall ? current : 0)
    var calls: Misuse.Calls = Misuse.Calls(old: self[old], new: self[new])
    if let first = divergence, first.pass == pass, (first.old, first.new) != (old, new) {
      calls.earlier = (self[first.old]!, self[first.new]!)
    }
    return calls
  }

  private func isSite(_ number: UInt32, _ file: StaticString, _ line: UInt) -> Bool {
    number != 0 && sites[Int(number)].line == line && sites[Int(number)].file.isSameText(as: file)
  }

  private func number(of file: StaticString, _ line: UInt) -> UInt32 {
    if let known = numbersByLine[line]?.first(where: { isSite($0, file, line) }) {
      return known
    }
    numbersByLine[line, default: []].append(UInt32(sites.count))
    sites.append((file, line, "\(file)".hasPrefix("TokamakCore/")))
    return UInt32(sites.count - 1)
  }
}

@_exported import TokamakKit

/// Shows the standard components in a terminal. The kit keeps the tree, and has the rules of input.
@MainActor public final class TerminalRenderer: @MainActor KitRenderer {
  public static var cellMounting: CellMounting { .allInSlots }

  /// Keys wait for the next turn of the queue, so that a paste is drawn once.
  public let surface: Surface<Void> = Surface(
    root: (), events: EventQueue { DispatchQueue.main.async(execute: $0) })
  public var size: (columns: Int, rows: Int) = (80, 24) { didSet { paint() } }
  private let write: (String) -> Void
  private var decoder: KeyDecoder = KeyDecoder()

  /// - Parameter write: Gets each picture, with its escape sequences.
  public init(write: @escaping (String) -> Void) {
    self.write = write
    surface.onChange = { [weak self] in self?.paint() }
  }

  /// Takes what the terminal has sent.
  public func receive(_ bytes: some Sequence<UInt8>) {
    for (press, text) in decoder.decode(bytes) { surface.press(press, typing: text) }
  }

  public func didUpdate(_ host: MountedHost<Void>) {
    if host.type == TabPresenter.self, host.chosenTab == nil { host.chosenTab = 0 }
  }

  private func paint() {
    let spans: [String] = Picture(of: surface, columns: size.columns, rows: size.rows).spans.map {
      "\u{1B}[\($0.y + 1);\($0.x + 1)H\u{1B}[\($0.look)m\($0.text)\u{1B}[0m"
    }
    write("\u{1B}[2J" + spans.joined())
  }
}

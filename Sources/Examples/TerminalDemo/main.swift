import Foundation
import Terminal
import Todo

var cooked: termios = termios()
guard CommandLine.arguments.count == 2, tcgetattr(STDIN_FILENO, &cooked) == 0 else {
  print("usage: tokamak-terminal FILE.json, in a terminal. Tab moves the focus, and Ctrl-C quits.")
  exit(2)
}

func send(_ text: String) { try? FileHandle.standardOutput.write(contentsOf: Data(text.utf8)) }

@MainActor func quit() -> Never {
  send("\u{1B}[?25h\u{1B}[?1049l")
  tcsetattr(STDIN_FILENO, TCSANOW, &cooked)
  exit(0)
}

var raw: termios = cooked
cfmakeraw(&raw)
tcsetattr(STDIN_FILENO, TCSANOW, &raw)
// The alternate screen, with no cursor.
send("\u{1B}[?1049h\u{1B}[?25l")

let renderer: TerminalRenderer = TerminalRenderer(write: send)
let root: Root = Root(
  renderer: RelayRenderer(renderer, queue: .main),
  scheduler: DispatchScheduler(queue: DispatchQueue(label: "render")))
root.render(TodoApp.node(TodoStorage(file: URL(filePath: CommandLine.arguments[1]))))

@MainActor func measure() {
  var size: winsize = winsize()
  guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return }
  renderer.size = (Int(size.ws_col), Int(size.ws_row))
}

@MainActor func readKeys() {
  let bytes: Data = FileHandle.standardInput.availableData
  renderer.receive(bytes.prefix { $0 != 3 })
  // Ctrl-C, or the end of the input. What was typed before it is dealt with first.
  if bytes.isEmpty || bytes.contains(3) { renderer.surface.events.afterwards { quit() } }
}

signal(SIGTERM, SIG_IGN)
let sources: [(any DispatchSourceProtocol, @MainActor () -> Void)] = [
  (DispatchSource.makeReadSource(fileDescriptor: STDIN_FILENO, queue: .main), readKeys),
  (DispatchSource.makeSignalSource(signal: SIGWINCH, queue: .main), measure),
  (DispatchSource.makeSignalSource(signal: SIGTERM, queue: .main), { quit() }),
]
for (source, handler) in sources {
  source.setEventHandler { MainActor.assumeIsolated(handler) }
  source.resume()
}
measure()
RunLoop.main.run()

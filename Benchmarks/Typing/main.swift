#if GTK
  import TokamakGTK

  // Types 50 keys a second into a filter over 10,000 rows, through the X server, and reports the
  // time from each key to the commit of its text and its rows.

  /// Each query is typed, and then deleted key by key.
  let queries: [String] = ["warm helium", "shot 42", "neon plasma", "dense", "cold argon plasma"]
  let script: [String] = repeatElement(queries, count: 10).joined().flatMap { query -> [String] in
    query.map { $0 == " " ? "space" : String($0) }
      + Array(repeating: "BackSpace", count: query.count)
  }

  /// It is used on the main thread only.
  final class Log: Equatable {
    /// In microseconds: when the X server took each key, when GTK passed it on, and when it was
    /// committed.
    var (sent, delivered, committed): ([gint64], [gint64], [gint64]) = ([], [], [])
    var texts: [String] = []

    static func == (lhs: Log, rhs: Log) -> Bool { lhs === rhs }
  }

  struct Shot: Equatable, Identifiable {
    let id: Int
    let name: String
    let bytes: [UInt8]

    static let all: [Shot] = (0..<10_000).map { index in
      let elements: [String] = [
        "hydrogen", "helium", "lithium", "boron", "carbon", "neon", "argon",
      ]
      let name: String =
        "\(["cold", "warm", "hot", "dense", "thin"][index % 5]) \(elements[index % 7]) plasma, shot \(index + 1)"
      return Shot(id: index, name: name, bytes: Array(name.utf8))
    }

    func matches(_ query: [UInt8]) -> Bool {
      query.isEmpty
        || bytes.indices.contains { bytes[$0] == query[0] && bytes[$0...].starts(with: query) }
    }
  }

  struct Shots: CellProvider {
    typealias Props = Null
    typealias Model = Shot

    static func cell(props: Null, item: Shot, path: CellPath) -> AnyNode {
      Label.node(.init(Style().padding(4), text: item.name))
    }
  }

  struct Search: LeafComponent {
    typealias Props = Log

    static func render(props log: Log, hooks: Hooks) -> AnyNode {
      let (text, focus): (State<String>, Focus) = (hooks.state(""), hooks.focus(initially: true))
      let matches: [Shot] = hooks.memo(text.value) { [query = Array(text.value.utf8)] in
        Shot.all.filter { $0.matches(query) }
      }
      // tokamak-ignore: stale-capture
      hooks.layoutEffect(text.value) {
        guard !log.sent.isEmpty else { return }
        log.committed.append(g_get_monotonic_time())
        log.texts.append(text.value)
      }
      return StackView.node(.init(axis: .vertical, spacing: 8)) {
        TextField.node(
          .init(Style().focus(focus), value: text.value, valueHandler: Handler(text.set)))
        Label.node("\(matches.count) rows")
        ListView<Shots>.node(.init(singleSection: matches))
      }
    }
  }

  let log: Log = Log()
  let window: GTKWindow = try GTKWindow(title: "tokamak-typing")
  let root: Root = Root(renderer: window.renderer, scheduler: GLibScheduler())
  root.render(Search.node(log))

  let noteKey: @convention(c) (OpaquePointer, guint, guint, guint, UnsafeRawPointer) -> gboolean = {
    controller, _, _, _, data in
    let log: Log = Unmanaged<Log>.fromOpaque(data).takeUnretainedValue()
    let now: gint64 = g_get_monotonic_time()
    // A local X server stamps whole milliseconds of the same clock, so this is up to one too early.
    let age: UInt32 =
      UInt32(truncatingIfNeeded: now / 1_000)
      &- gtk_event_controller_get_current_event_time(controller)
    log.sent.append((now / 1_000 - gint64(Int32(bitPattern: age))) * 1_000)
    log.delivered.append(now)
    return 0
  }
  let keys: OpaquePointer = gtk_event_controller_key_new()
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE)
  g_signal_connect_data(
    UnsafeMutableRawPointer(keys), "key-pressed", unsafeBitCast(noteKey, to: GCallback.self),
    Unmanaged.passUnretained(log).toOpaque(), nil, GConnectFlags(rawValue: 0))
  gtk_widget_add_controller(window.widget, keys)

  // It takes a little longer than its delay for each key.
  let typist: Process = Process()
  typist.executableURL = URL(filePath: "/usr/bin/env")
  typist.arguments =
    [
      "xdotool", "search", "--sync", "--name", "tokamak-typing", "windowfocus", "sleep", "1", "key",
      "--window", "0", "--delay", "18",
    ] + script
  typist.terminationHandler = { _ in
    DispatchQueue.main.asyncAfter(deadline: .now() + 1) { window.close() }
  }
  try typist.run()
  window.run()

  let expected: [String] = script.reduce(into: []) { texts, key in
    let last: String = texts.last ?? ""
    texts.append(key == "BackSpace" ? String(last.dropLast()) : last + (key == "space" ? " " : key))
  }
  guard log.texts == expected, log.sent.count == script.count else {
    print(
      "Of \(script.count) keys, \(log.sent.count) arrived and \(log.texts.count) were committed, not all as typed."
    )
    exit(1)
  }
  let rate: Double = Double(script.count - 1) * 1e6 / Double(log.sent.last! - log.sent[0])
  print(
    "\(script.count) keys at \(Int(rate.rounded())) a second, none lost. Milliseconds to the commit:"
  )
  for (origin, starts) in [("the X server", log.sent), ("GTK's delivery", log.delivered)] {
    let times: [Double] = zip(log.committed, starts).map { Double($0 - $1) / 1_000 }.sorted()
    let figures: [String] = [50, 90, 99].map {
      String(format: "p%d %.1f", $0, times[times.count * $0 / 100])
    }
    print("from \(origin): \(figures.joined(separator: ", "))")
  }
#else
  print("Build with `--traits GTK`, as `make bench-typing` does.")
#endif

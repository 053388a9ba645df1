#if GTK
  import Gallery
  import Todo
  import TokamakGTK

  let arguments: [String] = Array(CommandLine.arguments.dropFirst())
  let size: Size = Size(width: 640, height: 560)
  let file: URL = URL(filePath: String(cString: g_get_user_data_dir())).appending(
    path: "tokamak-demo/todos.json")
  let app: AnyNode = TodoApp.node(TodoStorage(file: file))
  do {
    switch arguments {
    case []:
      try runWindow(app, title: "Tokamak", size: size)
    case ["--gallery"]:
      try runWindow(Gallery.node(), title: "Tokamak", size: Size(width: 1_200, height: 820))
    case ["--background"]:
      let window: GTKWindow = try GTKWindow(title: "Tokamak", size: size)
      let root: Root = Root(
        renderer: RelayRenderer(window.renderer, queue: .main),
        scheduler: DispatchScheduler(queue: DispatchQueue(label: "render")))
      root.render(app)
      withExtendedLifetime(root) { window.run() }
    default:
      print("usage: tokamak-demo [--gallery | --background]")
      exit(2)
    }
  } catch {
    try? FileHandle.standardError.write(contentsOf: Data("\(error)\n".utf8))
    exit(1)
  }
#else
  print("Build with `--traits GTK`, as `make demo` does.")
#endif

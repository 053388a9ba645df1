#if Lint
  import Foundation

  /// The Swift files that some paths name, each once.
  struct FileList {
    private(set) var paths: [String] = []
    /// Folders that cannot be read.
    private(set) var failures: [Finding] = []
    /// Arguments that name nothing to check.
    private(set) var mistakes: [Finding] = []
    private var seen: Set<String> = []
    private var found: Int = 0

    init(_ arguments: [String]) {
      for argument in arguments {
        guard FileManager.default.fileExists(atPath: argument) else {
          mistakes.append(Finding(path: argument, message: "no such file or folder"))
          continue
        }
        let before: Int = found + failures.count
        add(argument)
        if found + failures.count == before {
          mistakes.append(Finding(path: argument, message: "is no Swift file, and holds none"))
        }
      }
    }

    private mutating func add(_ path: String) {
      var isFolder: ObjCBool = false
      _ = FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
      guard isFolder.boolValue || path.hasSuffix(".swift") else { return }
      // Links may lead to one file twice, or round in a circle.
      guard seen.insert(URL(filePath: path).resolvingSymlinksInPath().path).inserted else {
        found += 1
        return
      }
      guard isFolder.boolValue else {
        found += 1
        return paths.append(path)
      }
      do {
        for name in try FileManager.default.contentsOfDirectory(atPath: path).sorted()
        where !name.hasPrefix(".") {
          add(path == "." ? name : path.hasSuffix("/") ? path + name : "\(path)/\(name)")
        }
      } catch {
        failures.append(
          Finding(path: path, message: "cannot be read: \(error.localizedDescription)"))
      }
    }
  }
#endif

#if LiveServer
  import CLiveServer
  import Foundation

  /// Finds the file for an address under `/assets/`, and never one outside the folder.
  struct AssetFolder: Sendable {
    static var prefix: String { "/assets/" }
    private static var notFound: Refusal { Refusal(404, "There is no such file.") }

    let compressed: GzipCache<String> = GzipCache(limit: 32 << 20)
    private let path: String

    init(path: String) { self.path = path }

    static func covers(_ target: String) -> Bool { target.utf8.starts(with: prefix.utf8) }

    /// It blocks.
    func response(to request: HTTPRequest) -> HTTPResponse {
      do {
        let names: [String] = try Self.names(in: request.target)
        let asset: Asset = Asset(name: names.joined(separator: "/"), file: try open(names))
        return try asset.response(to: request, cache: compressed)
      } catch {
        return error.response
      }
    }

    /// `/assets/a/b%20c.txt?v=1` gives `a` and `b c.txt`. The path is split before it is decoded,
    /// so an escaped slash is part of a name, which no file has.
    private static func names(in target: String) throws(Refusal) -> [String] {
      let parts: [Substring.UTF8View] = target.utf8.dropFirst(prefix.utf8.count)
        .prefix { $0 != UInt8(ascii: "?") }
        .split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
      let names: [String] = parts.compactMap { Substring($0).removingPercentEncoding }
      guard names.count == parts.count, names.allSatisfy(isPublic) else { throw notFound }
      return names
    }

    /// A dot at the start rules out `..` as well as dotfiles.
    private static func isPublic(_ name: String) -> Bool {
      !name.isEmpty && name.utf8.first != UInt8(ascii: ".")
        && !name.utf8.contains { $0 == 0 || $0 == UInt8(ascii: "/") }
    }

    /// The folder is resolved for each request, as a deployment may point its link elsewhere.
    private func open(_ names: [String]) throws(Refusal) -> OpenFile {
      let folder: [String] = try Self.resolve(path)
      let real: [String] = try Self.resolve(([path] + names).joined(separator: "/"))
      let inner: ArraySlice<String> = real.dropFirst(folder.count)
      guard real.starts(with: folder, by: { $0.utf8.elementsEqual($1.utf8) }),
        inner.allSatisfy(Self.isPublic), let last = inner.last
      else { throw Self.notFound }

      // The real path has no links. Following none keeps out one that has been put there since.
      let flags: Int32 = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY
      var parent: Int32 = try Self.checked(
        Foundation.open("/" + folder.joined(separator: "/"), flags | O_DIRECTORY))
      defer { close(parent) }
      for name in inner.dropLast() {
        let child: Int32 = try Self.checked(openat(parent, name, flags | O_DIRECTORY))
        close(parent)
        parent = child
      }
      // Merely to open a device or a FIFO can have an effect.
      var status: stat = stat()
      guard fstatat(parent, last, &status, AT_SYMLINK_NOFOLLOW) == 0, tokamak_is_regular(&status),
        let file = OpenFile(taking: try Self.checked(openat(parent, last, flags)))
      else { throw Self.notFound }
      return file
    }

    /// The names in the absolute path that `path` leads to.
    private static func resolve(_ path: String) throws(Refusal) -> [String] {
      guard let real = realpath(path, nil) else { throw notFound }
      defer { free(real) }
      return String(cString: real).utf8.split(separator: UInt8(ascii: "/"))
        .map { String(Substring($0)) }
    }

    private static func checked(_ descriptor: Int32) throws(Refusal) -> Int32 {
      guard descriptor < 0 else { return descriptor }
      throw errno == EMFILE || errno == ENFILE || errno == ENOMEM ? .busy : notFound
    }
  }
#endif

#if LiveServer
  @_exported import TokamakLive

  /// Serves one `LiveApp` over HTTP and WebSockets, with libmicrohttpd and wslay. It speaks no
  /// TLS: put a proxy in front of it for that.
  public final class LiveServer: Sendable {
    private struct Failure: Error, CustomStringConvertible {
      let description: String
    }

    /// Where it listens, with the port that the system chose if it was given 0.
    public let url: URL
    private let app: LiveApp
    private let listener: Listener

    /// Starts to listen, and goes on until ``stop()``.
    ///
    /// - Parameters:
    ///   - app: Answers all requests but those for `assets`.
    ///   - host: An IP address of this machine. `0.0.0.0` is all of them.
    ///   - port: 0 lets the system choose.
    ///   - assets: A folder whose files are served at `/assets/`, except those with a dot at the
    ///     start of any name in their path, and links that lead out of it.
    ///   - responder: May answer any request but those for `assets`, ahead of the pages.
    /// - Throws: If it cannot listen there, or there is no such folder.
    public init(
      _ app: LiveApp, host: String = "127.0.0.1", port: UInt16 = 8080, assets: URL? = nil,
      responder: LiveApp.Responder? = nil
    )
      throws
    {
      // With the slash, only a folder or a link to one exists.
      if let assets, access(assets.path + "/", F_OK) != 0 {
        throw Failure(description: "The assets, \(assets.path), are not a folder.")
      }
      let name: String = host.contains(":") ? "[\(host)]" : host
      guard var address = URLComponents(string: "http://\(name.replacing("%", with: "%25"))/")
      else { throw Failure(description: "Cannot listen on \(name): it is not an IP address.") }
      do {
        listener = try Listener(
          host: host, port: port, assets: assets?.path, refuseAsset: app.refusal,
          limits: ServerLimits(for: app.options),
          report: app.options.onProblem, respond: { await app.respond(to: $0, first: responder) },
          connect: { socket, request in
            let connection: LiveConnection = app.connect(
              socket, request: request, assetsPath: assets == nil ? nil : AssetFolder.prefix)
            return (connection.receive, connection.close)
          })
      } catch {
        throw Failure(description: "Cannot listen on \(name):\(port). \(error).")
      }
      address.port = listener.port
      // Components that were parsed from a URL still make one with a port.
      (self.app, url) = (app, address.url!)
    }

    /// Closes the port and every connection, ends the sessions, and returns when their cleanups
    /// have run and their actions have ended. Their pages try to connect again.
    public func stop() async {
      await listener.stop()
      await app.endSessions()
    }

    /// Serves until the process gets SIGINT or SIGTERM, and then stops.
    ///
    /// Neither signal ends the process after that, as Dispatch on Linux never gives a signal back.
    /// A program that goes on after serving calls ``stop()`` instead.
    public func run() async {
      let (signals, sender): (AsyncStream<Void>, AsyncStream<Void>.Continuation) =
        AsyncStream.makeStream()
      let sources: [any DispatchSourceSignal] = [SIGINT, SIGTERM].map { number in
        signal(number, SIG_IGN)
        let source: any DispatchSourceSignal = DispatchSource.makeSignalSource(signal: number)
        source.setEventHandler { sender.finish() }
        source.resume()
        return source
      }
      for await _ in signals {}
      for source in sources { source.cancel() }
      await stop()
    }
  }
#endif

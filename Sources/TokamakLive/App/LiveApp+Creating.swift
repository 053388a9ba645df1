import TokamakHTML

extension LiveApp {
  /// Creates an app. Both closures are called on any thread.
  ///
  /// - Parameters:
  ///   - options: Limits and policies.
  ///   - document: Gives the head of the page. It is called again on each navigation.
  ///   - page: Gives the body for an address, or nil if there is none. It may throw a ``PageStatus``. It is
  ///     called again on each navigation, and components that stay keep their state.
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) throws -> AnyNode?
  ) {
    let site: Site = Site(options: options, runtime: Runtime(), document: document) { request in
      do { return try page(request) } catch { return FailedPage.node(Unique(error)) }
    }
    self.init(site)
  }

  /// The same with the default head.
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) throws -> AnyNode?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }

  /// The first form, for pages that are markup.
  @_disfavoredOverload
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) throws -> (some Markup)?
  ) {
    self.init(options: options, document: document) { request throws -> AnyNode? in
      try page(request).map { AnyNode($0) }
    }
  }

  /// The same with the default head.
  @_disfavoredOverload
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) throws -> (some Markup)?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }
}

extension LiveApp {
  /// Creates an app whose page closure awaits. It counts as a load of the page.
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) async throws -> AnyNode?
  ) {
    let site: Site = Site(options: options, runtime: Runtime(), document: document) { request in
      AwaitedPage.node(Unique { try await page(request) })
    }
    self.init(site)
  }

  /// The same with the default head.
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) async throws -> AnyNode?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }

  /// The first form, for pages that are markup.
  @_disfavoredOverload
  public convenience init(
    options: LiveOptions = LiveOptions(),
    document: @escaping @Sendable (LiveRequest) -> HTMLDocument.Props,
    page: @escaping @Sendable (LiveRequest) async throws -> (some Markup)?
  ) {
    self.init(options: options, document: document) { request async throws -> AnyNode? in
      try await page(request).map { AnyNode($0) }
    }
  }

  /// The same with the default head.
  @_disfavoredOverload
  public convenience init(
    title: String, options: LiveOptions = LiveOptions(),
    page: @escaping @Sendable (LiveRequest) async throws -> (some Markup)?
  ) {
    self.init(options: options, document: { _ in HTMLDocument.Props(title: title) }, page: page)
  }
}

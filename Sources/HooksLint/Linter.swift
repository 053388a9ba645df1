#if Lint
  /// Checks files together, so that each knows the custom hooks and the components of the others.
  ///
  /// - Returns: The findings in the order of the files, and within each of their places.
  func lint(_ paths: [String]) -> [Finding] {
    let parsed: [Result<(SourceFile, Declarations), SourceFile.Failure>] = paths.mapInParallel {
      path in
      Result { () throws(SourceFile.Failure) in try SourceFile(path: path) }.map {
        ($0, Declarations(of: $0))
      }
    }
    let files: [(source: SourceFile, declarations: Declarations)] = parsed.compactMap {
      try? $0.get()
    }
    let index: Index = Index(files.map(\.declarations))
    let components: ComponentCheck = ComponentCheck(files.map(\.declarations), index: index)
    let walks: [(breaches: [Breach], order: OrderCheck)] = files.mapInParallel { file in
      let context: FileContext = FileContext(index: index, declarations: file.declarations)
      StatementWalker(for: file.source, context: context, components: components.members).walk(
        file.source.tree)
      return (context.breaches, context.order)
    }
    let unordered: Set<OrderCheck.Hook> = OrderCheck.unorderedHooks(
      in: walks.map(\.order), index: index)
    var findings: ArraySlice<[Finding]> = Array(files.indices).mapInParallel {
      let breaches: [Breach] =
        components.breaches[$0] + walks[$0].breaches + walks[$0].order.breaches(except: unordered)
      return Reporter.findings(for: breaches, in: files[$0].source)
    }[...]
    return parsed.flatMap { result -> [Finding] in
      if case .failure(let failure) = result { [failure.finding] } else { findings.removeFirst() }
    }
  }
#endif

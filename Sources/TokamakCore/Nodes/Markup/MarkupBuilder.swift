/// Builds ``Markup`` from statements, with the rules of ``NodeBuilder`` for state.
///
/// A condition or a loop is one hole, whose node holds the markup inside it. So a type has one
/// shape whatever the values are. The node of a condition lies in the markup itself.
@resultBuilder
public enum MarkupBuilder {
  // What every statement goes through is transparent. Otherwise the optimiser would specialise it for
  // each.

  /// Markup, or a hole for a node.
  ///
  /// It is disfavoured by as much as the `node` that gives a component as markup. The tie then goes
  /// to the next form, which is more specific.
  @inlinable @_transparent @_disfavoredOverload
  public static func buildExpression<Part: Markup>(_ markup: consuming Part) -> Part { markup }

  /// A component.
  @inlinable @_transparent
  public static func buildExpression<C>(_ component: consuming _ComponentMarkup<C>)
    -> _ComponentMarkup<C>
  {
    component
  }

  /// A hole for a node, which is empty for nil.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ node: AnyNode?) -> AnyNode { node ?? Null.node() }

  /// One hole for an array.
  @inlinable
  public static func buildExpression(_ nodes: [AnyNode]) -> AnyNode { Fragment.node(nodes) }

  /// One hole for an array of markup.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ parts: [some Markup]) -> AnyNode { buildArray(parts) }

  /// A hole for markup, which is empty for nil.
  @inlinable @_disfavoredOverload
  public static func buildExpression(_ markup: (some Markup)?) -> AnyNode { buildOptional(markup) }

  /// Nothing, for a statement such as a call of `hooks.effect`.
  @inlinable
  public static func buildExpression(_: Void) -> _EmptyMarkup { _EmptyMarkup() }

  /// A block with no statements.
  @inlinable
  public static func buildBlock() -> _EmptyMarkup { _EmptyMarkup() }

  /// The first statement.
  @inlinable @_transparent
  public static func buildPartialBlock<Part: Markup>(first: consuming Part) -> Part { first }

  #if DEBUG
    /// Each further statement.
    ///
    /// Unoptimised code copies what it passes on for consuming, field by field. Lending the
    /// statements so far saves a sixth of a debug build, and would cost a release build retains.
    @inlinable
    public static func buildPartialBlock<First: Markup, Second: Markup>(
      accumulated: First, next: Second
    ) -> _MarkupPair<First, Second> {
      _MarkupPair(accumulated, next)
    }
  #else
    /// Each further statement.
    @inlinable @_transparent
    public static func buildPartialBlock<First: Markup, Second: Markup>(
      accumulated: consuming First, next: consuming Second
    ) -> _MarkupPair<First, Second> {
      _MarkupPair(accumulated, next)
    }
  #endif

  /// The first statement that adds something.
  @inlinable @_transparent
  public static func buildPartialBlock<Part: Markup>(
    accumulated: _EmptyMarkup, next: consuming Part
  ) -> Part {
    next
  }

  /// A statement that adds nothing.
  @inlinable @_transparent
  public static func buildPartialBlock<Part: Markup>(
    accumulated: consuming Part, next: _EmptyMarkup
  ) -> Part {
    accumulated
  }

  /// Two such statements.
  @inlinable
  public static func buildPartialBlock(accumulated: _EmptyMarkup, next: _EmptyMarkup)
    -> _EmptyMarkup
  {
    next
  }

  /// An `if` with no `else`.
  @inlinable @inline(__always)
  public static func buildOptional<Part>(_ markup: consuming Part?)
    -> _MarkupCondition<Part, _EmptyMarkup>
  {
    if let markup = consume markup { .init(first: markup) } else { .init(second: _EmptyMarkup()) }
  }

  /// The first arm.
  @inlinable @inline(__always)
  public static func buildEither<First, Second>(first markup: consuming First)
    -> _MarkupCondition<First, Second>
  {
    _MarkupCondition(first: markup).inArm(1)
  }

  /// The second arm.
  @inlinable @inline(__always)
  public static func buildEither<First, Second>(second markup: consuming Second)
    -> _MarkupCondition<First, Second>
  {
    _MarkupCondition(second: markup).inArm(2)
  }

  /// An `if` with no `else`, around markup of an opaque type.
  @inlinable @_disfavoredOverload
  public static func buildOptional(_ markup: consuming (some Markup)?) -> AnyNode {
    if let markup = consume markup { AnyNode(markup) } else { Null.node() }
  }

  /// The same when the condition is false, and so there is no type of markup to infer.
  @inlinable @_disfavoredOverload
  public static func buildOptional(_ node: consuming AnyNode?) -> AnyNode { node ?? Null.node() }

  /// The first arm, if it has markup of an opaque type.
  ///
  /// It gives a condition too, so that each arm chooses its form alone. If they had to agree, the
  /// compiler would try a number of choices that is exponential in the arms.
  @inlinable @_disfavoredOverload
  public static func buildEither<Second>(first markup: consuming some Markup)
    -> _MarkupCondition<AnyNode, Second>
  {
    _MarkupCondition(first: AnyNode(markup)).inArm(1)
  }

  /// The second arm, likewise.
  @inlinable @_disfavoredOverload
  public static func buildEither<First>(second markup: consuming some Markup)
    -> _MarkupCondition<First, AnyNode>
  {
    _MarkupCondition(second: AnyNode(markup)).inArm(2)
  }

  /// A `for` loop.
  @inlinable
  public static func buildArray(_ parts: [some Markup]) -> AnyNode {
    Fragment.node(parts.map { AnyNode($0) })
  }

  /// An `if #available`.
  @inlinable
  public static func buildLimitedAvailability(_ markup: consuming some Markup) -> AnyNode {
    AnyNode(markup)
  }

  /// The whole.
  @inlinable @_transparent
  public static func buildFinalResult<Whole: Markup>(_ markup: consuming Whole) -> Whole { markup }

  /// The whole, for a function that is declared to give a node.
  @inlinable @_disfavoredOverload
  public static func buildFinalResult(_ markup: consuming some Markup) -> AnyNode {
    AnyNode(markup)
  }
}

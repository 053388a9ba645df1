/// Writes one type of markup to a page, in code that is specialised where that markup is made.
///
/// A hole, and each end of a host that does not write itself, is a break, at which the one-pass walk
/// has to take over. What lies between two breaks is a segment, and one call writes one segment:
///
///     div { span { a }; Row.node(b); Button.with(c) { i { d } }; e }
///
///     0: <div><span>a</span>    1: nothing    2: <i>d</i>    3: e</div>
///
/// Its parts are not forced inline. Each level of a body would then be optimised again at every level
/// above it, which doubles the time of a release build.
@usableFromInline
struct MarkupWriter {
  /// `topProps` are those of the outermost host, if its own start and end are to be written.
  @usableFromInline
  typealias Write = (_ segment: Int, _ markup: RawAddress, _ topProps: RawAddress?, _Pen) -> _Pen

  @usableFromInline let write: Write
  /// For the hosts below the outermost that write themselves. Through a table, that would cost as
  /// much as writing them.
  @usableFromInline let destroyProps: (_ markup: RawAddress) -> Void

  @inlinable
  init(write: @escaping Write, destroyProps: @escaping (RawAddress) -> Void) {
    self.write = write
    self.destroyProps = destroyProps
  }
}

/// One way through the parts of some markup, in document order.
@frozen @_documentation(visibility: internal)
public struct _WritingPass {
  /// Whether it destroys the props of the hosts that write themselves, and writes nothing.
  @usableFromInline let destroys: Bool
  @usableFromInline var pen: _Pen
  /// 0 inside the segment that is to be written.
  @usableFromInline var breaksToSkip: Int

  @inlinable @inline(__always)
  init(pen: _Pen, segment: Int, destroys: Bool = false) {
    (self.pen, breaksToSkip, self.destroys) = (pen, segment, destroys)
  }

  @inlinable @inline(__always)
  mutating func enter<Host: HostComponent>(_: Host.Type, props: RawAddress) {
    guard Host._writesItself else {
      breaksToSkip &-= 1
      return
    }
    guard !destroys else { return Host._destroyProps(at: props) }
    if breaksToSkip == 0 { pen = Host._writeStart(props: props, with: pen) }
  }

  @inlinable @inline(__always)
  mutating func leave<Host: HostComponent>(_: Host.Type) {
    guard Host._writesItself else {
      breaksToSkip &-= 1
      return
    }
    if !destroys, breaksToSkip == 0 { pen = Host._writeEnd(with: pen) }
  }
}

extension _HostMarkup {
  /// Nil if it would write nothing, so that other renderers' markup gets no code for it.
  @inlinable @inline(__always)
  static var writer: MarkupWriter? {
    guard _traits.hasHostsThatWrite else { return nil }
    return MarkupWriter(
      write: { write(segment: $0, of: $1, topProps: $2, with: $3) },
      destroyProps: { destroyWrittenProps(at: $0) })
  }

  /// For markup with no breaks, which this destroys if it can write it.
  @inlinable @inline(__always)
  static func write(_ markup: RawAddress, to page: Handle<OpenPage>) -> Bool {
    guard let pen = page.value.pen(forMarkup: Self.self, at: markup),
      page.value.keep(writtenUpTo: write(segment: 0, of: markup, topProps: markup, with: pen))
    else { return false }
    Host._destroyProps(at: markup)
    destroyWrittenProps(at: markup)
    return true
  }

  @inlinable @inline(never)
  static func write(segment: Int, of markup: RawAddress, topProps: RawAddress?, with pen: _Pen)
    -> _Pen
  {
    var pass: _WritingPass = _WritingPass(pen: pen, segment: segment)
    if let topProps { pass.enter(Host.self, props: topProps) }
    Content._write(markup + contentOffset, in: &pass)
    if topProps != nil { pass.leave(Host.self) }
    return pass.pen
  }

  @inlinable @inline(never)
  static func destroyWrittenProps(at markup: RawAddress) {
    var pass: _WritingPass = _WritingPass(pen: .unused, segment: 0, destroys: true)
    Content._write(markup + contentOffset, in: &pass)
  }

  @inlinable
  public static func _write(_ address: _RawAddress, in pass: inout _WritingPass) {
    pass.enter(Host.self, props: address)
    Content._write(address + contentOffset, in: &pass)
    pass.leave(Host.self)
  }
}

extension _MarkupPair {
  @inlinable
  public static func _write(_ address: _RawAddress, in pass: inout _WritingPass) {
    First._write(address, in: &pass)
    Second._write(address + offsetOfSecondField(Second.self, after: First.self), in: &pass)
  }
}

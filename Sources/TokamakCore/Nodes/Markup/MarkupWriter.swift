/// Writes one type of markup to a page, in code that is specialised where that markup is made.
///
/// A hole, and each end of a host that does not write itself, is a break, at which the one-pass walk
/// has to take over. What lies between two breaks is a segment, and one call writes one segment:
///
///     div { span { a }; Row.node(b); Button.with(c) { i { d } }; e }
///
///     0: <div><span>a</span>    1: nothing    2: <i>d</i>    3: e</div>
///
/// Each segment's number is a constant in that code, so choosing one is a single jump.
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

extension _HostMarkup {
  /// Nil if it would write nothing, so that other renderers' markup gets no code for it.
  @inlinable @inline(__always)
  static var writer: MarkupWriter? {
    guard _hasHostsThatWrite else { return nil }
    return MarkupWriter(
      write: { write(segment: $0, of: $1, topProps: $2, with: $3) },
      destroyProps: { destroyWrittenProps(at: $0, includingTop: false) })
  }

  /// For markup with no breaks, which this destroys if it can write it.
  @inlinable @inline(__always)
  static func write(_ markup: RawAddress, to page: Handle<OpenPage>) -> Bool {
    guard let pen = page.value.pen(forMarkup: Self.self, at: markup),
      page.value.keep(writtenUpTo: write(segment: 0, of: markup, topProps: markup, with: pen))
    else { return false }
    destroyWrittenProps(at: markup, includingTop: true)
    return true
  }

  @inlinable @inline(never)
  static func write(segment: Int, of markup: RawAddress, topProps: RawAddress?, with start: _Pen)
    -> _Pen
  {
    var pen: _Pen = start
    if let topProps, segment == 0 { pen = Host._writeStart(props: topProps, with: pen) }
    pen = Content._write(segment: segment, of: markup + contentOffset, with: pen)
    return topProps != nil && segment == Content._breaks ? Host._writeEnd(with: pen) : pen
  }

  @inlinable @inline(never)
  static func destroyWrittenProps(at markup: RawAddress, includingTop: Bool) {
    if Host._writesItself, includingTop { Host._destroyProps(at: markup) }
    Content._destroyWrittenProps(at: markup + contentOffset)
  }

  @inlinable @inline(__always)
  public static func _destroyWrittenProps(at address: _RawAddress) {
    if Host._writesItself { Host._destroyProps(at: address) }
    Content._destroyWrittenProps(at: address + contentOffset)
  }

  @inlinable @inline(__always)
  public static var _hasHostsThatWrite: Bool { Host._writesItself || Content._hasHostsThatWrite }

  @inlinable @inline(__always)
  public static var _breaks: Int { Content._breaks &+ (Host._writesItself ? 0 : 2) }

  @inlinable @inline(__always)
  public static func _write(segment: Int, of address: _RawAddress, with start: _Pen) -> _Pen {
    var (pen, inner): (_Pen, Int) = (start, segment)
    if !Host._writesItself {
      inner &-= 1
    } else if inner == 0 {
      pen = Host._writeStart(props: address, with: pen)
    }
    pen = Content._write(segment: inner, of: address + contentOffset, with: pen)
    return Host._writesItself && inner == Content._breaks ? Host._writeEnd(with: pen) : pen
  }
}

extension _MarkupPair {
  @inlinable @inline(__always)
  public static var _hasHostsThatWrite: Bool {
    First._hasHostsThatWrite || Second._hasHostsThatWrite
  }

  @inlinable @inline(__always)
  public static var _breaks: Int { First._breaks &+ Second._breaks }

  @inlinable @inline(__always)
  public static func _write(segment: Int, of address: _RawAddress, with pen: _Pen) -> _Pen {
    Second._write(
      segment: segment &- First._breaks,
      of: address + offsetOfSecondField(Second.self, after: First.self),
      with: First._write(segment: segment, of: address, with: pen))
  }

  @inlinable @inline(__always)
  public static func _destroyWrittenProps(at address: _RawAddress) {
    First._destroyWrittenProps(at: address)
    Second._destroyWrittenProps(at: address + offsetOfSecondField(Second.self, after: First.self))
  }
}

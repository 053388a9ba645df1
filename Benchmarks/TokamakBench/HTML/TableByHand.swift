/// The floor: the table as a compiled template would write it, with no components.
///
/// It reserves room once for a row, copies constants in moves of a fixed size, writes digits with no
/// `String`, and tests labels for what must be escaped eight bytes at a time. Like `renderHTML`, it
/// uses its buffer again and ends with one copy into a `String`.
final class TableByHand {
  private var start: UnsafeMutablePointer<UInt8> = .allocate(capacity: 1_024)
  private var capacity: Int = 1_024

  deinit { start.deallocate() }

  func render(_ items: [Item]) -> String {
    var pen: Pen = Pen(next: start)
    var end: UnsafeMutablePointer<UInt8> = start + capacity
    pen.write(#"<div class="table">"#)
    for item in items {
      let needed: Int = 256 &+ 6 &* item.label.utf8.count
      if end - pen.next < needed { (pen.next, end) = grow(from: pen.next, by: needed) }
      pen.write(#"<div class=""><span>"#)
      pen.write(number: UInt(item.id))
      pen.write(#"</span><div class="c1"><a>"#)
      pen.write(escaping: item.label)
      pen.write(#"</a></div><div class="c2"><a>x</a></div><div class="c3"></div></div>"#)
    }
    pen.write("</div>")
    return String(
      decoding: UnsafeBufferPointer(start: start, count: pen.next - start), as: UTF8.self)
  }

  private func grow(from next: UnsafeMutablePointer<UInt8>, by needed: Int) -> (
    next: UnsafeMutablePointer<UInt8>, end: UnsafeMutablePointer<UInt8>
  ) {
    let (old, used): (UnsafeMutablePointer<UInt8>, Int) = (start, next - start)
    capacity = 2 * (used + needed)
    start = .allocate(capacity: capacity)
    start.update(from: old, count: used)
    old.deallocate()
    return (start + used, start + capacity)
  }
}

private struct Pen {
  var next: UnsafeMutablePointer<UInt8>

  @inline(__always)
  mutating func write(_ literal: StaticString) {
    next.update(from: literal.utf8Start, count: literal.utf8CodeUnitCount)
    next += literal.utf8CodeUnitCount
  }

  @inline(__always)
  mutating func write(number: UInt) {
    var (digits, rest): (Int, UInt) = (1, number)
    while rest >= 10 { (digits, rest) = (digits &+ 1, rest / 10) }
    rest = number
    for index in (0..<digits).reversed() {
      (next[index], rest) = (UInt8(truncatingIfNeeded: 48 &+ rest % 10), rest / 10)
    }
    next += digits
  }

  @inline(__always)
  mutating func write(escaping text: String) {
    let isCopied: Bool? = text.utf8.withContiguousStorageIfAvailable { copyIfPlain($0) }
    if isCopied != true { self = escaping(text) }
  }

  @inline(__always)
  private mutating func copyIfPlain(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    guard text.count >= 8 else { return false }
    let ones: UInt64 = .max / 0xFF
    var (offset, found): (Int, UInt64) = (0, 0)
    while offset < text.count {
      let place: Int = min(offset, text.count &- 8)
      let word: UInt64 = UnsafeRawPointer(text.baseAddress!).loadUnaligned(
        fromByteOffset: place, as: UInt64.self)
      UnsafeMutableRawPointer(next).storeBytes(of: word, toByteOffset: place, as: UInt64.self)
      // Controls, `"`, `&` and `'`, `<` and `>`.
      let (quote, ampersand, bracket): (UInt64, UInt64, UInt64) = (
        word ^ (ones &* 34), (word | ones) ^ (ones &* 39), (word | (ones &* 2)) ^ (ones &* 62)
      )
      found |=
        ((word &- ones &* 14) | (quote &- ones) | (ampersand &- ones) | (bracket &- ones)) & ~word
      offset &+= 8
    }
    guard found & (ones &* 0x80) == 0 else { return false }
    next += text.count
    return true
  }

  @inline(never)
  private func escaping(_ text: String) -> Pen {
    var pen: Pen = self
    for byte in text.utf8 {
      switch Unicode.Scalar(byte) {
      case "&": pen.write("&amp;")
      case "<": pen.write("&lt;")
      case ">": pen.write("&gt;")
      case "\"": pen.write("&quot;")
      case "'": pen.write("&#39;")
      case "\r": pen.write("&#13;")
      default:
        pen.next.pointee = byte
        pen.next += 1
      }
    }
    return pen
  }
}

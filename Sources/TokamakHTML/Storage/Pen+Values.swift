// How a markup's writer hands its values to the page's. Those calls take and give an address alone,
// which keeps the code for each value to four instructions.

/// What a pen knows of its page. The tests for a plain value read it with no reference counting.
@safe
struct PenPage: BitwiseCopyable {
  /// The limit of a ``ByteCursor``, less the room for the constants of the markup.
  fileprivate var limit: UnsafeMutableRawPointer
  /// False where attributes are changed for a script that adopts the page.
  fileprivate let takesAttributesAsGiven: Bool
  fileprivate let writer: Unmanaged<HTMLWriter>
}

extension _Pen {
  @inlinable @inline(__always)
  func appending(textAt address: _RawAddress) -> _Pen {
    unsafe _Pen(end(ofTextAt: address), on: page)
  }

  @inlinable @inline(__always)
  func appending(attributesAt address: _RawAddress) -> _Pen {
    guard !address.withValue(as: HTMLAttribute.self, { $0.isAbsent }) else { return self }
    return unsafe _Pen(end(ofAttributesAt: address), on: page)
  }

  @usableFromInline @inline(never)
  func end(ofTextAt address: _RawAddress) -> UnsafeMutableRawPointer {
    var cursor: ByteCursor = unsafe ByteCursor(next, limit: known.limit)
    guard cursor.hasRoom, address.withValue(as: String.self, { cursor.append(plain: $0) }) else {
      return unsafe end(ofOtherTextAt: address)
    }
    return unsafe cursor.next
  }

  @usableFromInline @inline(never)
  func end(ofAttributesAt address: _RawAddress) -> UnsafeMutableRawPointer {
    var cursor: ByteCursor = unsafe ByteCursor(next, limit: known.limit)
    guard cursor.hasRoom, known.takesAttributesAsGiven,
      address.withValue(as: HTMLAttribute.self, { cursor.append(plain: $0) })
    else { return unsafe end(ofOtherAttributesAt: address) }
    return unsafe cursor.next
  }

  @inline(never)
  private func end(ofOtherTextAt address: _RawAddress) -> UnsafeMutableRawPointer {
    unsafe known.writer._withUnsafeGuaranteedRef { $0.write(textAt: address, with: self) }.next
  }

  @inline(never)
  private func end(ofOtherAttributesAt address: _RawAddress) -> UnsafeMutableRawPointer {
    unsafe known.writer._withUnsafeGuaranteedRef { $0.write(attributesAt: address, with: self) }
      .next
  }

  private var known: PenPage { unsafe page.assumingMemoryBound(to: PenPage.self).pointee }
}

/// The memory of a writer's ``PenPage``.
@safe
struct PenHolder: ~Copyable {
  fileprivate let page: UnsafeMutablePointer<PenPage> = .allocate(capacity: 1)

  deinit { unsafe page.deallocate() }
}

extension HTMLWriter {
  /// A pen at the end of the output. Nothing else may change the output until the pen is taken
  /// back.
  @inline(__always)
  func pen(keepingRoomFor constantBytes: Int) -> _Pen {
    let cursor: ByteCursor = output.cursor(roomFor: constantBytes)
    unsafe penHolder.page.initialize(
      to: PenPage(
        limit: cursor.limit - constantBytes, takesAttributesAsGiven: adoption == nil,
        writer: .passUnretained(self)))
    return unsafe _Pen(cursor.next, on: penHolder.page)
  }

  @inline(__always)
  func takeBack(_ pen: _Pen) { output.advance(to: unsafe ByteCursor(pen.next, limit: pen.next)) }
}

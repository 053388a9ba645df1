#if LiveServer
  import CLiveServer
  import Foundation

  /// A regular file that is open for reading, and is closed when it is released. Its calls block.
  final class OpenFile: Sendable {
    let size: Int
    /// In whole seconds since 1970.
    let modified: Int
    /// Differs after any change. The time of the last change of status is in it, as tools that copy
    /// or build files often set the time of modification.
    let version: String
    private let descriptor: Int32

    /// Takes over `descriptor`, and closes it at once if it is not that of a regular file.
    init?(taking descriptor: Int32) {
      var status: stat = stat()
      guard fstat(descriptor, &status) == 0, tokamak_is_regular(&status) else {
        close(descriptor)
        return nil
      }
      let (written, changed): (timespec, timespec) = (
        tokamak_modified(&status), tokamak_changed(&status)
      )
      (self.descriptor, size, modified) = (descriptor, Int(status.st_size), written.tv_sec)
      version = [size, written.tv_sec, changed.tv_sec, changed.tv_nsec]
        .map { String($0, radix: 36) }.joined(separator: "-")
    }

    /// The last close of a deleted file frees its blocks, which must not hold up the I/O thread.
    deinit { DispatchQueue.global().async { [descriptor] in close(descriptor) } }

    /// Nil unless all of the range can be read.
    func read(_ range: Range<Int>) -> [UInt8]? {
      let bytes: [UInt8] = Array(unsafeUninitializedCapacity: range.count) { buffer, filled in
        while filled < range.count {
          let count: Int = pread(
            descriptor, buffer.baseAddress! + filled, range.count - filled,
            off_t(range.lowerBound + filled))
          if count > 0 { filled += count } else if count == 0 || errno != EINTR { return }
        }
      }
      return bytes.count == range.count ? bytes : nil
    }
  }
#endif

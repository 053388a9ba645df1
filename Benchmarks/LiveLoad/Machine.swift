#if LiveServer
  import Foundation

  func fail(_ message: String) -> Never {
    try? FileHandle.standardError.write(contentsOf: Data("\(message)\n".utf8))
    exit(1)
  }

  var nanoseconds: Int { Int(DispatchTime.now().uptimeNanoseconds) }

  /// The resident memory of a process.
  func residentBytes(of process: String = "self") -> Int {
    let fields: [Substring]? = try? String(
      contentsOfFile: "/proc/\(process)/statm", encoding: .utf8
    ).split(separator: " ")
    guard let pages = fields.flatMap({ Int($0[1]) }) else {
      fail("The memory of \(process) cannot be read.")
    }
    return pages * Int(getpagesize())
  }

  /// The processor time so far, and how much of it a hypervisor gave to others.
  func processorTicks() -> (all: Int, stolen: Int) {
    let line: Substring? = try? String(contentsOfFile: "/proc/stat", encoding: .utf8).prefix {
      $0 != "\n"
    }
    let ticks: [Int] = line?.split(separator: " ").compactMap { Int($0) } ?? []
    guard ticks.count >= 8 else { fail("/proc/stat cannot be read.") }
    return (ticks.prefix(8).reduce(0, +), ticks[7])
  }
#endif

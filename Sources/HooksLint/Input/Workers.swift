#if Lint
  import Foundation
  import Synchronization

  extension Array where Element: Sendable {
    /// Maps on all cores. A syntax tree is walked by recursion, and a long chain of calls is as
    /// deep as it is long, so the threads have large stacks.
    func mapInParallel<Result: Sendable>(_ transform: @escaping @Sendable (Element) -> Result)
      -> [Result]
    {
      let work: Work<Result> = Work(count: count)
      let group: DispatchGroup = DispatchGroup()
      for _ in 0..<Swift.min(count, ProcessInfo.processInfo.activeProcessorCount) {
        group.enter()
        let thread: Thread = Thread {
          while case let index = work.next.add(1, ordering: .relaxed).oldValue, index < count {
            let result: Result = transform(self[index])
            work.results.withLock { $0[index] = result }
          }
          group.leave()
        }
        thread.stackSize = 512 << 20
        thread.start()
      }
      group.wait()
      return work.results.withLock { $0.map { $0! } }
    }
  }

  private final class Work<Result: Sendable>: Sendable {
    let next: Atomic<Int> = Atomic(0)
    let results: Mutex<[Result?]>

    init(count: Int) { results = Mutex(Array(repeating: nil, count: count)) }
  }
#endif

/// The changes that running actions expect of one value, in the order in which they were set.
struct Guesses<Value> {
  enum Change {
    case replace(Value)
    case mutate((inout Value) -> Void)
  }

  private struct Guess {
    let number: Int
    let change: Change
  }

  private static var chunkSize: Int { 64 }

  /// Each chunk holds the guesses of one range of numbers, and none is empty. Every render changes
  /// a copy of the guesses, and copying one flat array would cost as much as there are actions.
  private var chunks: [[Guess]] = []

  mutating func insert(_ change: Change, as number: Int) {
    let (range, guess): (Int, Guess) = (
      number / Self.chunkSize, Guess(number: number, change: change)
    )
    let before: Int? = chunks.lastIndex { $0[0].number / Self.chunkSize <= range }
    guard let before, chunks[before][0].number / Self.chunkSize == range else {
      return chunks.insert([guess], at: (before ?? -1) + 1)
    }
    chunks[before].insert(guess, at: (chunks[before].lastIndex { $0.number < number } ?? -1) + 1)
  }

  mutating func remove(_ number: Int) {
    let range: Int = number / Self.chunkSize
    guard let index = chunks.firstIndex(where: { $0[0].number / Self.chunkSize == range }) else {
      return
    }
    chunks[index].removeAll { $0.number == number }
    if chunks[index].isEmpty { chunks.remove(at: index) }
  }

  /// `real` with the guesses applied. Those before the last `replace` have no effect, and are
  /// skipped.
  func applied(to real: Value) -> Value {
    var (value, later): (Value, [(inout Value) -> Void]) = (real, [])
    search: for chunk in chunks.reversed() {
      for guess in chunk.reversed() {
        switch guess.change {
        case .mutate(let mutation):
          later.append(mutation)
        case .replace(let replacement):
          value = replacement
          break search
        }
      }
    }
    for mutation in later.reversed() { mutation(&value) }
    return value
  }
}

import Testing

@testable import TokamakCore

struct SpareMemoryTests {
  @Test func aBufferLetsGoOnlyWhenLargeAndEmpty() {
    func releases(capacity: Int, count: Int) -> Bool {
      var buffer = Buffer<Int>()
      buffer.fill(with: 1, count: capacity)
      buffer.truncate(to: count)
      let before = buffer.storage
      buffer.releaseSpareMemory()
      let isReleased = buffer.storage != before
      buffer.append(2)
      let last = buffer[count]
      #expect(last == 2)
      return isReleased
    }
    #expect(releases(capacity: 10_000, count: 0))
    #expect(!releases(capacity: 10_000, count: 1))
    #expect(!releases(capacity: 100, count: 0))
  }

  @Test func nearlyEmptyCollectionsShrinkAndKeepTheirContents() {
    var (array, dictionary) = ([1, 2], [1: 2])
    array.reserveCapacity(10_000)
    dictionary.reserveCapacity(10_000)
    array.releaseSpareMemory()
    dictionary.releaseSpareMemory()
    #expect(array == [1, 2] && array.capacity < 10)
    #expect(dictionary == [1: 2] && dictionary.capacity < 10)
  }

  @Test func aNumberSetGivesItsLowestFirst() {
    var set = NumberSet()
    for number: UInt32 in [1_000, 64, 63] { set.insert(number) }
    #expect([set.popLowest(), set.popLowest()] == [63, 64])
    set.insert(0)
    #expect([set.popLowest(), set.popLowest(), set.popLowest()] == [0, 1_000, nil])
  }
}

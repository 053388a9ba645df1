#if Lint
  import SwiftSyntax

  /// Where some words occur in a file, in code or not. Walking a tree is slow, and most functions
  /// can be skipped because they mention nothing of interest.
  struct Mentions {
    private let offsets: [Int]

    init(of words: some Sequence<String>, in text: [UInt8]) {
      let byStart: [UInt8: [[UInt8]]] = Dictionary(grouping: words.map { Array($0.utf8) }) { $0[0] }
      let table: [[[UInt8]]] = (0...255).map { byStart[$0] ?? [] }
      offsets = text.indices.filter { offset in
        table[Int(text[offset])].contains { text[offset...].starts(with: $0) }
      }
    }

    var isEmpty: Bool { offsets.isEmpty }

    func occur(in node: some SyntaxProtocol) -> Bool {
      let start: Int = node.position.utf8Offset
      var (low, high): (Int, Int) = (0, offsets.count)
      while low < high {
        let middle: Int = (low + high) / 2
        if offsets[middle] < start { low = middle + 1 } else { high = middle }
      }
      return low < offsets.count && offsets[low] < node.endPosition.utf8Offset
    }
  }
#endif

#if GTK
  /// Where the lines of a list are. Those that are mounted have been measured, and the rest are
  /// estimated. A line is a row of a list, or a row of cells in a grid.
  struct ListGeometry {
    private(set) var lineCount: Int = 0
    /// The first line that is mounted.
    private(set) var first: Int = 0
    private(set) var heights: [Double] = []
    /// The room that stands for the lines before `first`.
    private(set) var top: Double = 0
    private(set) var estimate: Double = 24

    /// The room that stands for the lines after those that are mounted.
    var bottom: Double { Double(lineCount - first - heights.count) * estimate }
    var height: Double { top + heights.reduce(0, +) + bottom }
    var mounted: Range<Int> { first..<first + heights.count }

    /// Where a line starts.
    func offset(of line: Int) -> Double {
      guard line >= first else { return top * Double(line) / Double(first) }
      return top + heights.prefix(line - first).reduce(0, +) + Double(
        max(0, line - mounted.upperBound)) * estimate
    }

    /// It may lie past the end of the list.
    func line(at offset: Double) -> Int {
      guard offset >= top else { return top > 0 ? Int(max(offset, 0) / top * Double(first)) : 0 }
      var rest: Double = offset - top
      for (index, height) in heights.enumerated() {
        if rest < height { return first + index }
        rest -= height
      }
      return mounted.upperBound + Int(rest / estimate)
    }

    /// Takes on other mounted lines.
    ///
    /// - Parameter anchors: Lines that were in sight, and where they were. Most are to stay there.
    /// - Returns: How far all has moved down after that, for the view to follow.
    mutating func update(
      first: Int, heights: [Double], lineCount: Int, anchors: [(line: Int, offset: Double)]
    ) -> Double {
      let unanchored: Double = offset(of: first)
      (self.first, self.heights, self.lineCount, top) = (first, heights, lineCount, 0)
      let tops: [Double] = anchors.map { $0.offset - offset(of: $0.line) }.sorted()
      top = tops.isEmpty ? unanchored : tops[tops.count / 2]
      // It changes seldom, as each change moves the scroll bar.
      let mean: Double = max(heights.reduce(0, +) / Double(max(heights.count, 1)), 1)
      if !heights.isEmpty, abs(mean - estimate) > estimate / 8 { estimate = mean }

      let ideal: Double = Double(first) * estimate
      guard !(ideal * 0.75...ideal * 1.25).contains(top) else { return 0 }
      defer { top = ideal }
      return ideal - top
    }
  }
#endif

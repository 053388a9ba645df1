import Foundation

extension Profile {
  /// One HTML page that needs no other file: the commits, a flame chart of each, and the summary.
  public func html(title: String = "Tokamak profile") throws -> String {
    let json: String = String(
      decoding: try JSONEncoder().encode(PageData(self, title: title)), as: UTF8.self)
    // JSON has `<` only in strings. Without it nothing can end the element, or start a comment.
    let data: String = json.replacingOccurrences(of: "<", with: "\\u003C", options: .literal)
    return """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>Profile</title>
      <style>\(FlameChart.style)</style>
      \(FlameChart.body)
      <script type="application/json" id="data">\(data)</script>
      <script>\(FlameChart.script)</script>
      </html>

      """
  }
}

/// What the page's script reads. Times are in microseconds.
private struct PageData: Encodable {
  struct Cause: Encodable, Hashable {
    let component: String
    let reasons: String
  }

  /// The arrays have an element for each render.
  struct Commit: Encodable {
    let title: String
    let commitTime: Double
    let bytes: Int?
    let omitted: Int
    let causes: [Int]
    let depths: [Int]
    let times: [Double]
    let keys: [String?]
    /// Places in the script's list of marks.
    let marks: [Int]
  }

  struct Row: Encodable {
    let component: String
    let numbers: [Double]
    let reasons: [String]
  }

  struct Selector: Encodable {
    let component: String
    let runs: Int
    let store: String
  }

  private struct Identity: Hashable {
    let component: String
    let reasons: [Profile.Reason]
  }

  let title: String
  let headline: String
  let omitted: Int
  let causes: [Cause]
  let commits: [Commit]
  let rows: [Row]
  let selectors: [Selector]

  init(_ profile: Profile, title: String) {
    (self.title, headline, omitted) = (title, profile.headline, profile.omittedCommits)
    var (causes, numbers): ([Cause], [Identity: Int]) = ([], [:])
    func number(of render: Profile.Render) -> Int {
      let identity: Identity = Identity(component: render.component, reasons: render.reasons)
      if let known = numbers[identity] { return known }
      numbers[identity] = causes.count
      causes.append(Cause(component: render.component, reasons: render.reasons.text))
      return causes.count - 1
    }
    commits = profile.commits.map { commit in
      Commit(
        title: commit.title, commitTime: commit.commitTime.microseconds, bytes: commit.bytes,
        omitted: commit.omittedRenders, causes: commit.renders.map(number),
        depths: commit.renders.map(\.depth), times: commit.renders.map(\.time.microseconds),
        keys: commit.renders.map(\.key), marks: commit.renders.map(Self.mark))
    }
    self.causes = causes
    rows = profile.components.map {
      Row(component: $0.name, numbers: $0.numbers, reasons: $0.reasons)
    }
    selectors = profile.selectors.map {
      Selector(component: $0.component, runs: $0.runs, store: $0.store)
    }
  }

  private static func mark(of render: Profile.Render) -> Int {
    switch render.fate {
    case .dropped: 4
    case .resumed: 3
    case .committed: render.changedNothing ? 2 : render.reasons == [.mounted] ? 0 : 1
    }
  }
}

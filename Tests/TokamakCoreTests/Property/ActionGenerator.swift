import TokamakTestSupport

/// Makes a random tree, and then batches of edits to it and of sets on its components.
struct ActionGenerator {
  private enum Edit: CaseIterable {
    case insert, insertSeveral, remove, move, shuffle, reverse, revise, retype, rekey, clear
  }

  /// Past this many blueprints, inserts are single nodes.
  private static let sizeLimit = 50

  private var random: SeededGenerator
  private var lastLabel = 0
  private var tree = Blueprint(kind: .fragment, label: 0)

  private init(seed: UInt64) {
    random = SeededGenerator(seed: seed)
  }

  /// Runs a mount and then `batches` of random actions.
  static func record(seed: UInt64, batches: Int) -> Recording<Simulation> {
    var generator = ActionGenerator(seed: seed)
    return Recording { simulation, perform in
      perform(.flush([generator.mount()]))
      for number in 1...batches {
        let batch = generator.batch(settable: simulation.settableLabels)
        perform(number.isMultiple(of: 2) ? .flush(batch) : .turns(batch))
        if number.isMultiple(of: 10) || number == batches { perform(.compareWithFreshMount) }
      }
    }
  }

  private mutating func mount() -> Action {
    var root = tree
    root.kind = random.pick([.fragment, .box, .provider, .themer, .card, .cardComponent, .list])
    for _ in 0..<4 { insert(into: &root.children, depth: 3) }
    tree = root
    return .render(tree)
  }

  /// `labels` are those of the mounted components that have state.
  private mutating func batch(settable labels: [Int]) -> [Action] {
    (0...random.number(below: 5)).map { _ in
      guard !labels.isEmpty, !random.oneIn(3) else { return render() }
      let amount = random.number(below: Arrangement.allCases.count)
      return .set(
        label: random.pick(labels), random.pick([.assign(amount), .add(amount), .doubleInPlace]))
    }
  }

  private mutating func render() -> Action {
    var root = tree
    for _ in 0..<random.number(below: 4) { editSomewhere(in: &root) }
    tree = root
    return .render(tree)
  }

  private mutating func editSomewhere(in parent: inout Blueprint) {
    let branches = parent.children.indices.filter {
      ![.null, .leaf].contains(parent.children[$0].kind)
    }
    if branches.isEmpty || random.oneIn(3) {
      apply(random.pick(Edit.allCases), to: &parent)
    } else {
      editSomewhere(in: &parent.children[random.pick(branches)])
    }
  }

  private mutating func apply(_ edit: Edit, to parent: inout Blueprint) {
    let depth = tree.size < Self.sizeLimit ? 2 : 0
    guard !parent.children.isEmpty else { return insert(into: &parent.children, depth: depth) }
    let index = random.number(below: parent.children.count)
    switch edit {
    case .insert: insert(into: &parent.children, depth: depth)
    case .insertSeveral: for _ in 0..<3 { insert(into: &parent.children, depth: depth / 2) }
    case .remove: parent.children.remove(at: index)
    case .move:
      let child = parent.children.remove(at: index)
      parent.children.insert(child, at: random.number(below: parent.children.count + 1))
    case .shuffle: parent.children.shuffle(using: &random)
    case .reverse: parent.children.reverse()
    case .revise:
      if random.oneIn(2) { parent.revision += 1 } else { parent.children[index].revision += 1 }
    case .retype: parent.children[index].kind = random.pick(Blueprint.Kind.allCases)
    case .rekey: parent.children[index].key = key(among: parent.children)
    case .clear: if random.oneIn(3) { parent.children = [] }
    }
  }

  private mutating func insert(into siblings: inout [Blueprint], depth: Int) {
    lastLabel += 1
    let kind = random.pick(Blueprint.Kind.allCases + [.leaf, .counter, .counter, .counter])
    var child = Blueprint(kind: kind, label: lastLabel, key: key(among: siblings))
    for _ in 0..<(depth == 0 ? 0 : random.number(below: 4)) {
      insert(into: &child.children, depth: depth - 1)
    }
    siblings.insert(child, at: random.number(below: siblings.count + 1))
  }

  /// Keys come from a small pool, so that they return after a removal and look like positions.
  private mutating func key(among siblings: [Blueprint]) -> Blueprint.Key? {
    let number = random.number(below: 8)
    let key: Blueprint.Key = random.oneIn(3) ? .text("\(number)") : .number(number)
    return random.oneIn(6) || siblings.contains { $0.key == key } ? nil : key
  }
}

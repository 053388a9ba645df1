import TokamakCore
import TokamakTestSupport

/// What the engine must arrive at, worked out the slow way: every render rebuilds the whole tree
/// by recursion, carrying over each child whose kind and key, or else position, are unchanged.
final class ReferenceModel {
  /// What outlasts a render.
  final class Identity {
    var tally: Tally?
    /// The serial of its host, once a check has seen it.
    var serial: Int?
  }

  struct Host {
    let identity: Identity
    let name: String
    let children: [Host]
  }

  private struct Instance {
    let blueprint: Blueprint
    let identity: Identity
    let children: [Instance]
  }

  private(set) var blueprints: [Blueprint] = []
  private var instances: [Instance] = []
  /// The mounted components that have state, by label.
  private(set) var stateful: [Int: Identity] = [:]
  /// The captions of those components, shown or not.
  private(set) var captions: [String] = []

  var hosts: [Host] { Self.hosts(of: instances) }

  func run(_ batch: [Action]) {
    for action in batch {
      switch action {
      case .render(let blueprint): blueprints = [blueprint]
      case .set(let label, let change):
        let identity = stateful[label]
        identity?.tally = identity?.tally.map(change.applied)
      }
    }
    stateful = [:]
    captions = []
    instances = rebuild(instances, from: blueprints, theme: defaultTheme)
  }

  private func rebuild(_ old: [Instance], from blueprints: [Blueprint], theme: Int) -> [Instance] {
    blueprints.enumerated().map { position, blueprint in
      let match = old.enumerated().first { oldPosition, instance in
        instance.blueprint.kind == blueprint.kind && instance.blueprint.key == blueprint.key
          && (blueprint.key != nil || oldPosition == position)
      }?.element
      let identity = match?.identity ?? Identity()
      let (content, theme) = expand(blueprint, identity, theme: theme)
      let children = rebuild(match?.children ?? [], from: content, theme: theme)
      return Instance(blueprint: blueprint, identity: identity, children: children)
    }
  }

  /// What stands directly below `blueprint`, and the theme there.
  private func expand(_ blueprint: Blueprint, _ identity: Identity, theme: Int) -> (
    [Blueprint], Int
  ) {
    func part(_ kind: Blueprint.Kind, _ children: [Blueprint]) -> Blueprint {
      Blueprint(
        kind: kind, label: blueprint.label, revision: blueprint.revision, children: children)
    }
    func caption(_ text: String) -> Blueprint {
      Blueprint(kind: .leaf, label: blueprint.label, key: .text("caption"), caption: text)
    }
    let children = blueprint.children
    switch blueprint.kind {
    case .null, .leaf: return ([], theme)
    case .box, .fragment, .frame, .passThrough: return (children, theme)
    case .card: return (blueprint.cardChildren, theme)
    case .cardComponent: return ([part(.card, children)], theme)
    case .list, .otherList: return (blueprint.rows, theme)
    case .provider: return (children, blueprint.revision)
    case .reader: return ([caption("\(blueprint.name)~\(theme)")] + children, theme)
    case .counter, .themer:
      let tally = identity.tally ?? Tally(origin: blueprint.label)
      identity.tally = tally
      stateful[blueprint.label] = identity
      captions.append(tally.caption(blueprint.name))
      let caption = caption(tally.caption(blueprint.name))
      if blueprint.kind == .themer { return ([caption] + children, tally.count) }
      let output =
        switch Arrangement(count: tally.count) {
        case .captionFirst: part(.fragment, [caption] + children)
        case .captionLast: part(.fragment, children + [caption])
        case .reversed: part(.fragment, [caption] + children.reversed())
        case .boxed: part(.box, [caption] + children)
        case .childrenOnly: part(.fragment, children)
        case .nothing: part(.null, [])
        }
      return ([output], theme)
    }
  }

  private static func hosts(of instances: [Instance]) -> [Host] {
    instances.flatMap { instance in
      let inner = hosts(of: instance.children)
      guard [.leaf, .box, .frame, .card].contains(instance.blueprint.kind) else { return inner }
      let name = instance.blueprint.caption ?? instance.blueprint.name
      return [Host(identity: instance.identity, name: name, children: inner)]
    }
  }
}

extension [ReferenceModel.Host] {
  var outline: String {
    map { $0.children.isEmpty ? $0.name : "\($0.name)(\($0.children.outline))" }
      .joined(separator: ",")
  }

  var inDocumentOrder: [ReferenceModel.Host] {
    flatMap { [$0] + $0.children.inDocumentOrder }
  }

  /// The fewest calls that turn these siblings into `new`.
  func calls(toBecome new: Self) -> HostCounts {
    var calls = HostCounts()
    addCalls(toBecome: new, to: &calls)
    return calls
  }

  private func addCalls(toBecome new: Self, to calls: inout HostCounts) {
    for host in self where !new.contains(where: { $0.identity === host.identity }) {
      calls.removed += 1
      calls.destroyed += [host].inDocumentOrder.count
    }
    for host in new {
      let old = first { $0.identity === host.identity }
      if let old {
        calls.updated += old.name == host.name ? 0 : 1
      } else {
        calls.created += 1
        calls.inserted += 1
      }
      (old?.children ?? []).addCalls(toBecome: host.children, to: &calls)
    }
    calls.moved += fewestMoves(
      from: map { ObjectIdentifier($0.identity) }, to: new.map { ObjectIdentifier($0.identity) })
  }
}

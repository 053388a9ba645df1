import TokamakCore

/// A renderer that keeps a model of the host tree and checks every call against the contract.
///
/// An illegal call is added to `violations` and otherwise ignored. Calls are amortised O(1).
package final class ModelRenderer: Renderer {
  package private(set) var violations: [Violation] = []
  /// The legal calls so far. A test may reset it.
  package var counts: HostCounts = HostCounts()
  package private(set) var commitCount: Int = 0
  /// Hosts that are created and not destroyed, visible or not.
  package private(set) var liveCount: Int = 0
  /// Only a hidden `Activity` may leave a new host detached.
  package var expectsHiddenHosts: Bool = false
  /// Runs at the end of each commit.
  package var onCommit: ((ModelRenderer) -> Void)?

  private(set) var tree: HostTree = HostTree()
  private var isCommitting: Bool = false
  private var createdInCommit: [Int] = []
  private var lastSerial: Int = 0

  package init() {}

  package func beginCommit() {
    check("beginCommit") { isCommitting ? .nestedCommit : nil }
    isCommitting = true
    commitCount += 1
  }

  package func endCommit() {
    perform("endCommit") {
      let isStray: (Int) -> Bool = { self.tree.isLive($0) && self.tree.hosts[$0].parent == nil }
      return !expectsHiddenHosts && createdInCommit.contains(where: isStray) ? .neverAttached : nil
    }
    createdInCommit.removeAll(keepingCapacity: true)
    isCommitting = false
    onCommit?(self)
  }

  package func create(_ host: HostID, node: borrowing AnyNode) {
    let index: Int = host.index
    let content: HostContent = HostContent(node)
    let isHostNode: Bool = node.componentType is any AnyHostComponent.Type
    perform("create \(index)") {
      guard isHostNode else { return .notAHostNode }
      if tree.isLive(index) { return .idInUse }
      while tree.hosts.count <= index { tree.hosts.append(HostTree.Host()) }
      if tree.hosts[index].destroyedInCommit == commitCount { return .idReusedInSameCommit }
      lastSerial += 1
      tree.hosts[index] = HostTree.Host(
        content: content, serial: lastSerial, createdInCommit: commitCount)
      createdInCommit.append(index)
      liveCount += 1
      counts.created += 1
      return nil
    }
  }

  package func insert(_ host: HostID, into parent: HostID, before sibling: HostID?) {
    let index: Int = host.index
    let parent: Int = parent.index
    let sibling: Int? = sibling?.index
    perform("insert \(index) into \(parent)") {
      if let rule: Violation.Rule = fault(child: index) ?? fault(using: parent) { return rule }
      if tree.hosts[index].parent != nil { return .alreadyAttached }
      if let rule: Violation.Rule = fault(anchor: sibling, for: index, in: parent) { return rule }
      if tree.isInside(parent, subtreeOf: index) { return .cycle }
      let isVisible: Bool = tree.hosts[parent].isVisible
      if isVisible && tree.hosts[parent].createdInCommit == commitCount {
        return .attachedBeforeBuilt
      }
      tree.link(index, into: parent, before: sibling)
      tree.setVisible(isVisible, from: index)
      counts.inserted += 1
      return nil
    }
  }

  package func move(_ host: HostID, in parent: HostID, before sibling: HostID?) {
    let index: Int = host.index
    let parent: Int = parent.index
    let sibling: Int? = sibling?.index
    perform("move \(index) in \(parent)") {
      if let rule: Violation.Rule = fault(child: index, of: parent) { return rule }
      if let rule: Violation.Rule = fault(anchor: sibling, for: index, in: parent) { return rule }
      tree.unlink(index)
      tree.link(index, into: parent, before: sibling)
      counts.moved += 1
      return nil
    }
  }

  package func update(_ host: HostID, from old: borrowing AnyNode, to new: borrowing AnyNode) {
    let index: Int = host.index
    let before: HostContent = HostContent(old)
    let after: HostContent = HostContent(new)
    perform("update \(index)") {
      if let rule: Violation.Rule = fault(child: index) { return rule }
      if tree.hosts[index].content != before { return .staleOldNode }
      if before.type != after.type { return .typeChangedInUpdate }
      if before == after { return .needlessUpdate }
      tree.hosts[index].content = after
      counts.updated += 1
      return nil
    }
  }

  package func remove(_ host: HostID, from parent: HostID) {
    let index: Int = host.index
    let parent: Int = parent.index
    perform("remove \(index) from \(parent)") {
      if let rule: Violation.Rule = fault(child: index, of: parent) { return rule }
      tree.unlink(index)
      tree.setVisible(false, from: index)
      tree.hosts[parent].lostChildInCommit = commitCount
      counts.removed += 1
      return nil
    }
  }

  package func destroy(_ host: HostID) {
    let index: Int = host.index
    perform("destroy \(index)") {
      if index == HostTree.root { return .rootAsChild }
      guard tree.isLive(index) else { return .unknownHost }
      if tree.hosts[index].isVisible { return .destroyedWhileVisible }
      if tree.hosts[index].firstChild != nil { return .destroyedBeforeChildren }
      if tree.hosts[index].lostChildInCommit == commitCount { return .descendantRemoved }
      if let parent: Int = tree.hosts[index].parent { tree.hosts[parent].isDying = true }
      tree.unlink(index)
      tree.hosts[index] = HostTree.Host(destroyedInCommit: commitCount)
      liveCount -= 1
      counts.destroyed += 1
      return nil
    }
  }

  /// Refs are filled once the host changes are complete, so this one call may follow `endCommit`.
  package func refTarget(for host: HostID) -> Any? {
    let index: Int = host.index
    return check("refTarget \(index)") { fault(child: index) } ? snapshot(of: index) : nil
  }

  /// Runs a call that needs an open commit. `body` returns the rule it breaks, having done nothing.
  private func perform(_ call: @autoclosure () -> String, _ body: () -> Violation.Rule?) {
    check(call()) { isCommitting ? body() : .callOutsideCommit }
  }

  @discardableResult
  private func check(_ call: @autoclosure () -> String, _ body: () -> Violation.Rule?) -> Bool {
    guard let rule: Violation.Rule = body() else { return true }
    violations.append(Violation(rule: rule, call: call()))
    return false
  }

  private func fault(using index: Int) -> Violation.Rule? {
    guard tree.isLive(index) else { return .unknownHost }
    return tree.hosts[index].isDying ? .usedWhileDying : nil
  }

  private func fault(child index: Int) -> Violation.Rule? {
    index == HostTree.root ? .rootAsChild : fault(using: index)
  }

  private func fault(child index: Int, of parent: Int) -> Violation.Rule? {
    if let rule: Violation.Rule = fault(child: index) ?? fault(using: parent) { return rule }
    return tree.hosts[index].parent == parent ? nil : .wrongParent
  }

  private func fault(anchor: Int?, for index: Int, in parent: Int) -> Violation.Rule? {
    guard let anchor else { return nil }
    let isSibling: Bool = tree.isLive(anchor) && tree.hosts[anchor].parent == parent
    return isSibling && anchor != index ? nil : .badAnchor
  }
}

extension Hooks {
  /// The clock of the root's scheduler, for tasks and actions to sleep on. Under a
  /// ``ManualScheduler`` it moves only when the test says.
  ///
  /// It takes no cell, so it may be called under a condition or in a loop.
  public func clock() -> RootClock { RootClock(of: checkedCursor.tasks) }
}

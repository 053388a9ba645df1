import TokamakCore

/// States that components publish while rendering, so that workloads can set them.
///
/// They are global so that the components' props are the same as in the React yardstick. A workload
/// has a process to itself and renders on one thread, so nothing races.
enum Setters {
  nonisolated(unsafe) static var table: State<TableState>!
  nonisolated(unsafe) static var tree: State<Int?>!
  /// The state of the row whose id is `hoverID`.
  nonisolated(unsafe) static var hover: State<Bool>!
  nonisolated(unsafe) static var hoverID: Int = -1
  nonisolated(unsafe) static var board: ReducerState<Board, Board.Action>!
  nonisolated(unsafe) static var effectRuns: Int = 0
}

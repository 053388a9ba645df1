/// Returns only when its task is cancelled.
package func untilCancelled() async {
  let (stream, end) = AsyncStream<Void>.makeStream()
  for await _ in stream {}
  end.finish()
}

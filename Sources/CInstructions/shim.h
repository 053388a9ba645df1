#ifdef __linux__
#include <linux/perf_event.h>
#include <sys/syscall.h>
#endif
#include <unistd.h>

/// Starts counting the instructions of this thread, and of those that it starts later, outside the
/// kernel. Gives a descriptor, or -1 where the machine has no such counter or does not allow it.
static inline int tokamak_open_instruction_counter(void) {
#ifdef __linux__
  // Pinned, because a counter that takes turns with others misses instructions.
  struct perf_event_attr event = {
      .type = PERF_TYPE_HARDWARE, .size = sizeof event, .config = PERF_COUNT_HW_INSTRUCTIONS,
      .inherit = 1, .pinned = 1, .exclude_kernel = 1, .exclude_hv = 1};
  return (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
#else
  return -1;
#endif
}

/// The count so far, or -1 if the counter has been taken away.
static inline long long tokamak_read_instruction_counter(int counter) {
  long long count;
  return read(counter, &count, sizeof count) == sizeof count ? count : -1;
}

#include <jemalloc/jemalloc.h>
#include <stdlib.h>

/// Calls `malloc` exactly once. The pointer is volatile so that the optimiser keeps the call.
static inline void tokamak_allocate_once(void) {
  void *volatile block = malloc(1);
  free(block);
}

/// The version of the Swift compiler that imports this header: 60301 for 6.3.1.
static inline int tokamak_swift_version(void) { return __swift__; }

/// Statistics are a snapshot, which this renews. A Swift string would allocate on its way to C.
static inline void tokamak_refresh_statistics(void) {
  uint64_t epoch = 1;
  mallctl("epoch", NULL, NULL, &epoch, sizeof epoch);
}

#include <jemalloc/jemalloc.h>
#include <stdlib.h>

/// Calls `malloc` exactly once. The pointer is volatile so that the optimiser keeps the call.
static inline void tokamak_allocate_once(void) {
  void *volatile block = malloc(1);
  free(block);
}

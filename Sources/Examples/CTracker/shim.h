#include <sodium.h>
#include <sqlite3.h>

// Swift cannot import this macro, which has SQLite copy a value that is bound.
static inline sqlite3_destructor_type tracker_copy_value(void) { return SQLITE_TRANSIENT; }

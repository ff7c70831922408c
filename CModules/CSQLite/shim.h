#include <sqlite3.h>

// Swift imports neither variadic functions nor macros that cast, so they are wrapped here.

static inline sqlite3_destructor_type inkling_sqlite_transient(void) { return SQLITE_TRANSIENT; }

static inline int inkling_sqlite_configure(sqlite3 *database, int option, int value) {
  return sqlite3_db_config(database, option, value, (int *)0);
}

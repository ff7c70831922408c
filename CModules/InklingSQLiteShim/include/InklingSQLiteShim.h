#ifndef INKLING_SQLITE_SHIM_H
#define INKLING_SQLITE_SHIM_H

// The system's SQLite, without its header and without linking it. An app may bring another SQLite,
// such as SQLCipher. A second sqlite3.h would clash with that one's, and a second library could be
// linked in its place, so that the app ran unencrypted.

#include <stddef.h>
#include <stdint.h>

// SQLite's own numbers, which never change.
#define INKLING_SQLITE_OK 0
#define INKLING_SQLITE_ERROR 1
#define INKLING_SQLITE_PERM 3
#define INKLING_SQLITE_BUSY 5
#define INKLING_SQLITE_LOCKED 6
#define INKLING_SQLITE_READONLY 8
#define INKLING_SQLITE_IOERR 10
#define INKLING_SQLITE_CORRUPT 11
#define INKLING_SQLITE_FULL 13
#define INKLING_SQLITE_CANTOPEN 14
#define INKLING_SQLITE_PROTOCOL 15
#define INKLING_SQLITE_CONSTRAINT 19
#define INKLING_SQLITE_MISMATCH 20
#define INKLING_SQLITE_AUTH 23
#define INKLING_SQLITE_NOTADB 26
#define INKLING_SQLITE_ROW 100
#define INKLING_SQLITE_DONE 101
#define INKLING_SQLITE_OPEN_READONLY 1
#define INKLING_SQLITE_OPEN_READWRITE 2
#define INKLING_SQLITE_OPEN_CREATE 4
#define INKLING_SQLITE_OPEN_URI 64
#define INKLING_SQLITE_OPEN_NOMUTEX 32768
#define INKLING_SQLITE_PREPARE_PERSISTENT 1
#define INKLING_SQLITE_DBCONFIG_ENABLE_TRIGGER 1003
#define INKLING_SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE 1006
#define INKLING_SQLITE_DBCONFIG_DEFENSIVE 1010
#define INKLING_SQLITE_DBCONFIG_WRITABLE_SCHEMA 1011
#define INKLING_SQLITE_DBCONFIG_ENABLE_VIEW 1015

typedef struct inkling_sqlite_connection inkling_sqlite_connection;
typedef struct inkling_sqlite_statement inkling_sqlite_statement;
typedef struct inkling_sqlite_backup inkling_sqlite_backup;
typedef void (*inkling_sqlite_destructor)(void *);

/// SQLite's functions, each under its name without `sqlite3_`.
typedef struct {
  int (*open_v2)(const char *, inkling_sqlite_connection **, int, const char *);
  int (*close_v2)(inkling_sqlite_connection *);
  int (*exec)(inkling_sqlite_connection *, const char *, int (*)(void *, int, char **, char **),
      void *, char **);
  int (*db_readonly)(inkling_sqlite_connection *, const char *);
  int (*db_release_memory)(inkling_sqlite_connection *);
  int (*get_autocommit)(inkling_sqlite_connection *);
  int (*errcode)(inkling_sqlite_connection *);
  int (*extended_errcode)(inkling_sqlite_connection *);
  int (*system_errno)(inkling_sqlite_connection *);
  const char *(*errmsg)(inkling_sqlite_connection *);
  const char *(*errstr)(int);
  int (*sleep)(int);
  int (*busy_handler)(inkling_sqlite_connection *, int (*)(void *, int), void *);
  void (*progress_handler)(inkling_sqlite_connection *, int, int (*)(void *), void *);
  void *(*wal_hook)(inkling_sqlite_connection *, int (*)(void *, inkling_sqlite_connection *, const
      char *, int), void *);
  int (*prepare_v3)(inkling_sqlite_connection *, const char *, int, unsigned,
      inkling_sqlite_statement **, const char **);
  int (*step)(inkling_sqlite_statement *);
  int (*reset)(inkling_sqlite_statement *);
  int (*finalize)(inkling_sqlite_statement *);
  int (*clear_bindings)(inkling_sqlite_statement *);
  int (*bind_null)(inkling_sqlite_statement *, int);
  int (*bind_int64)(inkling_sqlite_statement *, int, long long);
  int (*bind_zeroblob)(inkling_sqlite_statement *, int, int);
  int (*bind_text)(inkling_sqlite_statement *, int, const char *, int, inkling_sqlite_destructor);
  int (*bind_blob64)(inkling_sqlite_statement *, int, const void *, unsigned long long,
      inkling_sqlite_destructor);
  long long (*column_int64)(inkling_sqlite_statement *, int);
  const void *(*column_blob)(inkling_sqlite_statement *, int);
  int (*column_bytes)(inkling_sqlite_statement *, int);
  inkling_sqlite_backup *(*backup_init)(inkling_sqlite_connection *, const char *,
      inkling_sqlite_connection *, const char *);
  int (*backup_step)(inkling_sqlite_backup *, int);
  int (*backup_finish)(inkling_sqlite_backup *);
} inkling_sqlite_functions;

/// Loads the library at the first call. Returns `NULL` if the system has none.
const inkling_sqlite_functions *inkling_sqlite_load(void);

/// The address of any of the loaded library's functions.
void *inkling_sqlite_symbol(const char *name);

/// `SQLITE_TRANSIENT`.
static inline inkling_sqlite_destructor inkling_sqlite_transient(void) {
  return (inkling_sqlite_destructor)-1;
}

/// Sets one of the options of `sqlite3_db_config` that are on or off.
int inkling_sqlite_configure(inkling_sqlite_connection *connection, int option, int value);

/// In the text that the tokenizer reads, these lead a term at the next position and at the same one.
#define INKLING_NEXT_POSITION 1
#define INKLING_SAME_POSITION 2

/// Gives a connection's FTS5 the tokenizer, under a name. Returns `INKLING_SQLITE_ERROR` if SQLite
/// was built without FTS5.
int inkling_sqlite_add_tokenizer(inkling_sqlite_connection *connection, const char *tokenizer);

#endif

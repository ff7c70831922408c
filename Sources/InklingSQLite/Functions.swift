import InklingSQLiteShim

/// The table of SQLite's functions. It is empty if the library fails to load, but then no
/// ``Connection`` can be created, and nothing else calls them.
let sqlite: inkling_sqlite_functions =
  inkling_sqlite_load()?.pointee ?? inkling_sqlite_functions()

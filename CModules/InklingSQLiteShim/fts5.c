#include "InklingSQLiteShim.h"

#include <sqlite3.h>
#include <stdlib.h>

static int createTokenizer(void *context, const char **arguments, int count, Fts5Tokenizer **out) {
  // There is no state, but FTS5 takes a null instance for a failure.
  *out = (Fts5Tokenizer *)1;
  return SQLITE_OK;
}

static void deleteTokenizer(Fts5Tokenizer *tokenizer) {}

static int tokenize(Fts5Tokenizer *tokenizer, void *context, int purpose, const char *text,
                    int length, int (*emit)(void *, int, const char *, int, int, int)) {
  int code = SQLITE_OK;
  for (int separator = 0, end; separator < length && code == SQLITE_OK; separator = end) {
    end = separator + 1;
    while (end < length && (unsigned char)text[end] > INKLING_SAME_POSITION) end++;
    int flags =
        separator > 0 && text[separator] == INKLING_SAME_POSITION ? FTS5_TOKEN_COLOCATED : 0;
    code = emit(context, flags, text + separator + 1, end - separator - 1, 0, 0);
  }
  return code;
}

int inkling_sqlite_add_tokenizer(inkling_sqlite_connection *connection, const char *tokenizer) {
  const inkling_sqlite_functions *sqlite = inkling_sqlite_load();
  __typeof__(sqlite3_bind_pointer) *bindPointer = inkling_sqlite_symbol("sqlite3_bind_pointer");
  inkling_sqlite_statement *statement = NULL;
  int code = sqlite->prepare_v3(connection, "SELECT fts5(?1)", -1, 0, &statement, NULL);
  if (code != SQLITE_OK) return code;
  fts5_api *api = NULL;
  bindPointer((sqlite3_stmt *)statement, 1, &api, "fts5_api_ptr", NULL);
  sqlite->step(statement);
  code = sqlite->finalize(statement);
  if (api == NULL) return code == SQLITE_OK ? SQLITE_ERROR : code;
  fts5_tokenizer methods = {createTokenizer, deleteTokenizer, tokenize};
  return api->xCreateTokenizer(api, tokenizer, NULL, &methods, NULL);
}

/* JSON text as jsmn's tokens, in the caller's memory. Unlike jansson, jsmn allocates nothing, and
 * is one header to build into a package.
 *
 * A value is its token's index, and the whole text is 0. An array's first item, an object's first
 * name and a name's value are each the token after it. */
#ifndef JIB_FILES_TOKENS_H
#define JIB_FILES_TOKENS_H

#include "jib/file_error.h"

typedef struct jib_tokens {
    const char *text, *name;
    jib_file_error *error;
    void *memory; /* aligned as an int is */
    size_t capacity;
    int32_t count;
} jib_tokens;

enum { JIB_TOKEN_BYTES = 20 };

/* The memory that all of a text's tokens take. */
size_t jib_tokens_memory(const char *text, size_t size);

/* Fills `count`, and checks the whole text, so that the calls below meet only valid JSON. */
bool jib_tokens_read(jib_tokens *json, size_t size);

/* Takes as many as there is room for, and checks nothing. False if some of the text is left. */
bool jib_tokens_read_start(jib_tokens *json, size_t size);

/* A value's first character. */
char jib_token_kind(const jib_tokens *json, int32_t value);

/* An array's items, or an object's members; and the bytes of any value's text. */
int32_t jib_token_items(const jib_tokens *json, int32_t value);
size_t jib_token_bytes(const jib_tokens *json, int32_t value);

/* The token past a value and all that it holds. */
int32_t jib_token_after(const jib_tokens *json, int32_t value);

/* Goes through an object's names. */
#define FOR_EACH_NAME(json, object, name)                                                          \
    for (int32_t name = (object) + 1, name##_end = jib_token_after(json, object);                  \
         (name) < name##_end; (name) = jib_token_after(json, (name) + 1))

/* False if the value is of another type. */
bool jib_token_number(const jib_tokens *json, int32_t value, double *number);
bool jib_token_numbers(const jib_tokens *json, int32_t value, double *numbers, int32_t count);

/* A string's letters, or any other value as it is written. One that is too long is cut short. */
void jib_token_text(const jib_tokens *json, int32_t value, char *to, size_t capacity);

/* Fails on the value's line. */
bool jib_token_fail(const jib_tokens *json, int32_t value, const char *place, const char *cause);

#endif

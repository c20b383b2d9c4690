#include "json_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "vec.h"

enum { SHORTEST = 64 }; /* bytes: a long array has room for the offset that replaces it */

const char *jib_json_next_mark(const char *at) {
    for (bool quoted = false; *at; at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (quoted)
            at += *at == '\\' && at[1];
        else if (*at == ',' || *at == '[' || *at == ']' || *at == '{' || *at == '}')
            break;
    }
    return at;
}

const char *jib_json_value_end(const char *at) {
    for (int64_t depth = 0; *(at = jib_json_next_mark(at)); at++) {
        if (*at == '[' || *at == '{')
            depth++;
        else if (depth == 0)
            break;
        else if (*at != ',' && --depth == 0)
            return at + 1;
    }
    return at;
}

/* The key of the long array that opens at `at`; NULL if none does. */
static const char *long_array_key(const char *start, const char *at) {
    static const char *const keys[] = {"layerInstances",
                                       "entityInstances",
                                       "autoLayerTiles",
                                       "gridTiles",
                                       "intGridCsv",
                                       "intGrid",
                                       "toc",
                                       "data"};
    if (*at != '[')
        return NULL;
    const char *quote = at;
    while (quote > start && strchr(": \t\r\n", quote[-1]))
        quote--;
    if (quote == start || *--quote != '"')
        return NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        size_t length = strlen(keys[i]);
        if ((size_t)(quote - start) >= length + 2 && *(quote - length - 1) == '"' &&
            *(quote - length - 2) != '\\' && memcmp(quote - length, keys[i], length) == 0)
            return jib_json_value_end(at) - at >= SHORTEST ? keys[i] : NULL;
    }
    return NULL;
}

const char *jib_json_find_object(const char *start, int64_t before) {
    const char *at = start;
    while (*(at = jib_json_next_mark(at)) && (*at != '{' || before-- > 0))
        at = long_array_key(start, at) ? jib_json_value_end(at) : at + 1;
    return at;
}

json_t *jib_json_parse_part(const char *text, const char *start, const char *end) {
    char *rest = malloc((size_t)(end - start) + 1), *to = rest;
    const char *from = start;
    if (!rest)
        return NULL;
    for (const char *at = start; at < end && (at = jib_json_next_mark(at)) < end && *at;) {
        const char *key = long_array_key(start, at);
        if (!key) {
            at++;
            continue;
        }
        memcpy(to, from, (size_t)(at - from));
        to += at - from;
        to += snprintf(to, SHORTEST, "[],\"" JIB_LONG_ARRAY "%s\":%ld ", key, (long)(at - text));
        from = at = jib_json_value_end(at);
    }
    memcpy(to, from, (size_t)(end - from));
    json_t *json = json_loadb(rest, (size_t)(to - rest + (end - from)),
                              JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, NULL);
    free(rest);
    return json;
}

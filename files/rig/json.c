#include <errno.h>
#include <string.h>

#include "text.h"

#define SPACES " \t\r\n"

/* The last character before `at` that is not a space, or 0. */
static char before(const char *text, const char *at) {
    while (at > text && strchr(SPACES, at[-1]))
        at--;
    return *(at > text ? at - 1 : "");
}

static bool ends_with(const char *text, const char *end, const char *mark) {
    size_t length = strlen(mark);
    return (size_t)(end - text) >= length && memcmp(end - length, mark, length) == 0;
}

static bool ends_bare_key(const char *end) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$.0123456789";
    const char *next = end + strspn(end, letters);
    return strchr(letters, end[-1]) && next[strspn(next, SPACES)] == ':';
}

/* Advice for the slips that are legal in JavaScript or Python. `end` is just past the bad token. */
static const char *advice(const char *text, const char *end) {
    if (end == text || before(text, end - 1) == '\\')
        return "";
    if (end[-1] == '/' || end[-1] == '#')
        return "; JSON has no comments";
    if ((end[-1] == '}' || end[-1] == ']') && before(text, end - 1) == ',')
        return "; JSON allows no comma after the last item";
    if (end[-1] == '\'' || ends_with(text, end, "\xe2\x80\x9c") || ends_bare_key(end))
        return "; JSON puts keys and text in straight double quotes";
    return "";
}

bool jib_refuse_json(const char *text, size_t offset, const char *cause, const char *name,
                     jib_file_error *error) {
    size_t line_start = offset;
    while (line_start > 0 && text[line_start - 1] != '\n')
        line_start--;
    char place[32];
    snprintf(place, sizeof place, "column %zu", offset - line_start);
    return jib_file_fail(error, name, jib_line_at(text, text + offset),
                         offset > line_start ? place : NULL, "not valid JSON: %s%s", cause,
                         advice(text, text + offset));
}

json_t *jib_parse_json(const char *text, size_t size, size_t flags, const char *name,
                       jib_file_error *error) {
    json_error_t fault;
    errno = 0;
    json_t *json = json_loadb(text, size, flags | JSON_REJECT_DUPLICATES, &fault);
    if (json)
        return json;
    if (errno == ENOMEM || !fault.text[0]) { /* jansson reports few of its failed allocations */
        jib_file_fail(error, name, 0, NULL, "out of memory");
        return NULL;
    }
    char place[32];
    snprintf(place, sizeof place, "column %d", fault.column);
    bool syntax = json_error_code(&fault) == json_error_invalid_syntax;
    jib_file_fail(error, name, fault.line, fault.column > 0 ? place : NULL, "not valid JSON: %s%s",
                  fault.text, syntax ? advice(text, text + fault.position) : "");
    return NULL;
}

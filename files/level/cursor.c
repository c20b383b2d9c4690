#include "cursor.h"

#include <stdlib.h>
#include <string.h>

#include "../write/number.h"

enum { DEEPEST = 64 };

static bool is_among(char c, const char *set) {
    return c && strchr(set, c);
}

char jib_cursor_peek(jib_cursor *cursor) {
    while (cursor->at < cursor->end && is_among(*cursor->at, " \n\r\t"))
        cursor->at++;
    return *(cursor->at < cursor->end ? cursor->at : "");
}

static bool take(jib_cursor *cursor, char c) {
    bool found = jib_cursor_peek(cursor) == c;
    cursor->at += found;
    return found;
}

static size_t span(const char *at, const char *end, const char *set) {
    const char *from = at;
    while (at < end && is_among(*at, set))
        at++;
    return (size_t)(at - from);
}

static bool take_word(jib_cursor *cursor, const char *word) {
    size_t size = strlen(word);
    bool found = (size_t)(cursor->end - cursor->at) >= size && memcmp(cursor->at, word, size) == 0;
    cursor->at += found ? size : 0;
    return found;
}

bool jib_cursor_number(jib_cursor *cursor, double *value) {
    if (!is_among(jib_cursor_peek(cursor), "-0123456789"))
        return false;
    size_t size = span(cursor->at, cursor->end, "0123456789.-+eE");
    bool parsed = jib_number_parse(cursor->at, size, '.', value);
    cursor->at += parsed ? size : 0;
    return parsed;
}

/* ---- Syntax. Each returns NULL, or what should have been at the cursor ---- */

static const char *pass_string(jib_cursor *cursor) {
    const char *end = cursor->end;
    if (!take(cursor, '"'))
        return "a name in double quotes; JSON has no comments, and no comma after the last item";
    for (const char **at = &cursor->at; *at < end && (unsigned char)**at >= ' ';) {
        char c = *(*at)++;
        if (c == '"')
            return NULL;
        if (c == '\\' && !(*at < end && is_among(**at, "\"\\/bfnrtu")))
            return "an escape such as \\\\ or \\n";
        if (c == '\\' && *(*at)++ == 'u' && span(*at, end, "0123456789abcdefABCDEF") < 4)
            return "four hexadecimal digits";
    }
    return "a closing quote";
}

static const char *pass_value(jib_cursor *cursor, int depth);

static const char *pass_items(jib_cursor *cursor, char closer, int depth) {
    if (depth > DEEPEST)
        return "brackets at most 64 deep";
    cursor->at++;
    if (take(cursor, closer))
        return NULL;
    do {
        const char *lack = closer == '}' ? pass_string(cursor) : NULL;
        if (!lack && closer == '}' && !take(cursor, ':'))
            lack = "a colon";
        if (lack || (lack = pass_value(cursor, depth)))
            return lack;
    } while (take(cursor, ','));
    return take(cursor, closer) ? NULL : "a comma or a closing bracket";
}

static const char *pass_value(jib_cursor *cursor, int depth) {
    char first = jib_cursor_peek(cursor);
    if (first == '{' || first == '[')
        return pass_items(cursor, first == '{' ? '}' : ']', depth + 1);
    if (first == '"')
        return pass_string(cursor);
    bool passed = jib_cursor_number(cursor, &(double){0}) || take_word(cursor, "true") ||
                  take_word(cursor, "false") || take_word(cursor, "null");
    return passed ? NULL : "a value; JSON has no comments, and no comma after the last item";
}

static int64_t line_of_cursor(const jib_cursor *cursor) {
    int64_t line = 1;
    for (const char *at = cursor->text; at < cursor->at; at++)
        line += *at == '\n';
    return line;
}

bool jib_cursor_fail(const jib_cursor *cursor, const char *place, const char *cause) {
    return jib_file_fail(cursor->error, cursor->name, line_of_cursor(cursor), place, "%s", cause);
}

bool jib_cursor_open(jib_cursor *cursor, const char *text, size_t size, const char *name,
                     jib_file_error *error) {
    *cursor = (jib_cursor){text, text, text + size, name, error};
    take_word(cursor, "\xef\xbb\xbf");
    if (memchr(text, '\0', size))
        return jib_file_fail(error, name, 0, NULL, "is binary or UTF-16; save it as UTF-8 JSON");
    if (!jib_cursor_peek(cursor))
        return jib_file_fail(error, name, 0, NULL, "is empty");
    jib_cursor trial = *cursor;
    const char *lack = pass_value(&trial, 0);
    if (!lack && jib_cursor_peek(&trial))
        lack = "the end of the text";
    return !lack || jib_file_fail(error, name, line_of_cursor(&trial), NULL,
                                  "not valid JSON: expected %s", lack);
}

/* ---- Valid JSON ---- */

void jib_cursor_skip(jib_cursor *cursor) {
    if (!is_among(jib_cursor_peek(cursor), "[{")) {
        pass_value(cursor, 0);
        return;
    }
    int depth = 0;
    do { /* without converting its numbers */
        char c = *cursor->at;
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        if (c == '"')
            pass_string(cursor);
        else
            cursor->at++;
    } while (depth > 0);
}

bool jib_cursor_next(jib_cursor *cursor, bool first) {
    jib_cursor_peek(cursor);
    cursor->at += first;
    if (take(cursor, ']') || take(cursor, '}'))
        return false;
    take(cursor, ',');
    jib_cursor_peek(cursor);
    return true;
}

int32_t jib_cursor_count(jib_cursor cursor) {
    int32_t count = 0;
    for (; jib_cursor_next(&cursor, count == 0); count++)
        jib_cursor_skip(&cursor);
    return count;
}

bool jib_cursor_numbers(jib_cursor *cursor, double *values, int32_t count) {
    jib_cursor trial = *cursor;
    bool read = jib_cursor_peek(&trial) == '[';
    for (int32_t i = 0; read && i < count; i++)
        read = jib_cursor_next(&trial, i == 0) && jib_cursor_number(&trial, &values[i]);
    if (!read || jib_cursor_next(&trial, false))
        return false;
    *cursor = trial;
    return true;
}

static uint32_t take_hex(jib_cursor *cursor) {
    char digits[5] = "";
    memcpy(digits, cursor->at, 4);
    cursor->at += 4;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* After a backslash. Half of a surrogate pair, and a NUL, become U+FFFD. */
static uint32_t take_escape(jib_cursor *cursor) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    char c = *cursor->at++;
    if (c != 'u')
        return (uint32_t)(is_among(c, letters) ? meanings[strchr(letters, c) - letters] : c);
    uint32_t code = take_hex(cursor), low;
    jib_cursor rest = *cursor;
    if (code >> 10 == 0x36 && take_word(&rest, "\\u") && (low = take_hex(&rest)) >> 10 == 0x37) {
        *cursor = rest;
        return 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
    }
    return code == 0 || code >> 11 == 0x1b ? 0xfffd : code;
}

static size_t encode_utf8(uint32_t code, char *to) {
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    to[0] = (char)(leads[more] | code >> 6 * more);
    for (size_t i = 1; i <= more; i++)
        to[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    return more + 1;
}

void jib_cursor_string(jib_cursor *cursor, char *to, size_t capacity) {
    size_t size = 0;
    take(cursor, '"');
    while (*cursor->at != '"') {
        char letter[4] = {*cursor->at++};
        size_t length = letter[0] == '\\' ? encode_utf8(take_escape(cursor), letter) : 1;
        if (size + length >= capacity)
            continue;
        memcpy(to + size, letter, length);
        size += length;
    }
    to[size] = '\0';
    cursor->at++;
    take(cursor, ':');
}

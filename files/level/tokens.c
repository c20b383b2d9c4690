#include "tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../write/number.h"

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS
#include <jsmn.h>

_Static_assert(sizeof(jsmntok_t) == JIB_TOKEN_BYTES, "callers set memory aside by this size");

#define NO_COMMENTS "JSON has no comments, and no comma after the last item"

enum { DEEPEST = 4096 }; /* jsmn's time grows with the square of the depth */

static const jsmntok_t *token_at(const jib_tokens *json, int32_t value) {
    return (const jsmntok_t *)json->memory + value;
}

/* jsmn leaves a string's quotes out. */
static const char *token_start(const jib_tokens *json, int32_t value) {
    return json->text + token_at(json, value)->start - (token_at(json, value)->type == JSMN_STRING);
}

static bool fail_at(const jib_tokens *json, const char *at, const char *place, const char *cause) {
    int64_t line = 1;
    for (const char *letter = json->text; letter < at; letter++)
        line += *letter == '\n';
    return jib_file_fail(json->error, json->name, line, place, "%s", cause);
}

bool jib_token_fail(const jib_tokens *json, int32_t value, const char *place, const char *cause) {
    return fail_at(json, token_start(json, value), place, cause);
}

/* ---- Reading ---- */

static jsmn_parser parser_past_mark(const char *text, size_t size) {
    jsmn_parser parser;
    jsmn_init(&parser);
    parser.pos = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return parser;
}

/* For invalid text, enough to get as far as the fault. */
size_t jib_tokens_memory(const char *text, size_t size) {
    jsmn_parser parser = parser_past_mark(text, size);
    int count = jsmn_parse(&parser, text, size, NULL, 0);
    return (count < 0 ? parser.pos + 1 : (size_t)count + 1) * sizeof(jsmntok_t);
}

static int run_parser(jib_tokens *json, size_t size, jsmn_parser *parser) {
    *parser = parser_past_mark(json->text, size);
    int result = jsmn_parse(parser, json->text, size, json->memory,
                            (unsigned)(json->capacity / sizeof(jsmntok_t)));
    json->count = (int32_t)parser->toknext;
    return result;
}

bool jib_tokens_read_start(jib_tokens *json, size_t size) {
    jsmn_parser parser;
    return run_parser(json, size, &parser) != JSMN_ERROR_NOMEM;
}

/* ---- What jsmn lets pass ---- */

static bool is_too_deep(const char *text, size_t size) {
    int32_t depth = 0;
    for (size_t i = 0; i < size && depth <= DEEPEST; i++)
        depth += (text[i] == '[' || text[i] == '{') - (text[i] == ']' || text[i] == '}');
    return depth > DEEPEST;
}

/* Moves back over spaces and then one character, which it returns; 0 at the text's start. */
static char step_back(const jib_tokens *json, const char **at) {
    while (*at > json->text && strchr(" \t\r\n", (*at)[-1]))
        --*at;
    return *(*at > json->text ? --*at : "");
}

static bool is_mark(char c) {
    return c && strchr(",:[{", c);
}

/* One comma or colon, or else the bracket that opens its container, comes before each value. */
static const char *punctuation_fault(const jib_tokens *json, int32_t value) {
    const jsmntok_t *token = token_at(json, value);
    const char *at = token_start(json, value);
    char before = step_back(json, &at);
    if (token->parent < 0)
        return value > 0 || is_mark(before) ? "the text must hold only one JSON value" : NULL;
    const jsmntok_t *owner = token_at(json, token->parent);
    bool named = owner->type == JSMN_STRING, is_name = owner->type == JSMN_OBJECT;
    if (owner->type == JSMN_PRIMITIVE || (is_name && token->type != JSMN_STRING) ||
        (token->type == JSMN_STRING && token->size != is_name))
        return "an object's members are \"name\": value, with commas between them";
    if (!named && value == token->parent + 1)
        return at == json->text + owner->start ? NULL : "expected a value";
    char earlier = step_back(json, &at);
    if (named)
        return before == ':' && at == json->text + owner->end ? NULL : "expected one colon";
    return before == ',' && !is_mark(earlier) ? NULL : "expected one comma";
}

static bool is_word(const jib_tokens *json, int32_t value, const char *word) {
    return jib_token_bytes(json, value) == strlen(word) &&
           memcmp(token_start(json, value), word, strlen(word)) == 0;
}

static const char *content_fault(const jib_tokens *json, int32_t value) {
    const jsmntok_t *token = token_at(json, value);
    const char *at = json->text + token->end - 1;
    if (token->type == JSMN_PRIMITIVE)
        return jib_token_number(json, value, &(double){0}) || is_word(json, value, "true") ||
                       is_word(json, value, "false") || is_word(json, value, "null")
                   ? NULL
                   : "expected a value; " NO_COMMENTS;
    if (token->type != JSMN_STRING)
        return strchr(",:", step_back(json, &at)) ? NO_COMMENTS : NULL;
    while (at >= json->text + token->start && (unsigned char)*at >= ' ')
        at--;
    return at < json->text + token->start ? NULL : "a string has no closing quote on its line";
}

static bool refuse_syntax(const jib_tokens *json, const char *at, const char *fault) {
    char cause[160];
    snprintf(cause, sizeof cause, "not valid JSON: %s", fault);
    return fail_at(json, at, NULL, cause);
}

static bool check_tokens(const jib_tokens *json, size_t size) {
    const char *last = json->text + size;
    for (int32_t value = 0; value < json->count; value++) {
        const char *fault = punctuation_fault(json, value);
        if (fault)
            return refuse_syntax(json, token_start(json, value), fault);
        if ((fault = content_fault(json, value)))
            return refuse_syntax(json, json->text + token_at(json, value)->end, fault);
    }
    step_back(json, &last);
    return last < token_start(json, 0) + jib_token_bytes(json, 0) ||
           refuse_syntax(json, last, "expected the end of the text");
}

bool jib_tokens_read(jib_tokens *json, size_t size) {
    if (memchr(json->text, '\0', size))
        return fail_at(json, json->text, NULL, "is binary or UTF-16; save it as UTF-8 JSON");
    if (is_too_deep(json->text, size))
        return fail_at(json, json->text, NULL, "has brackets more than 4096 deep");
    jsmn_parser parser;
    int result = run_parser(json, size, &parser);
    const char *at = json->text + parser.pos;
    if (result == JSMN_ERROR_NOMEM)
        return fail_at(json, at, NULL, "does not fit in the memory that was passed in");
    if (result == JSMN_ERROR_PART)
        return refuse_syntax(json, at, "it ends too soon");
    if (result < 0)
        return refuse_syntax(json, at, "a character is out of place; " NO_COMMENTS);
    return json->count > 0 ? check_tokens(json, size)
                           : jib_file_fail(json->error, json->name, 0, NULL, "is empty");
}

/* ---- Values ---- */

char jib_token_kind(const jib_tokens *json, int32_t value) {
    return *token_start(json, value);
}

int32_t jib_token_items(const jib_tokens *json, int32_t value) {
    return token_at(json, value)->size;
}

size_t jib_token_bytes(const jib_tokens *json, int32_t value) {
    const jsmntok_t *token = token_at(json, value);
    return (size_t)(token->end - token->start) + (token->type == JSMN_STRING ? 2 : 0);
}

int32_t jib_token_after(const jib_tokens *json, int32_t value) {
    int32_t next = value + 1;
    while (next < json->count && token_at(json, next)->parent >= value)
        next++;
    return next;
}

bool jib_token_number(const jib_tokens *json, int32_t value, double *number) {
    return token_at(json, value)->type == JSMN_PRIMITIVE &&
           jib_number_parse(token_start(json, value), jib_token_bytes(json, value), '.', number);
}

bool jib_token_numbers(const jib_tokens *json, int32_t value, double *numbers, int32_t count) {
    bool read = jib_token_kind(json, value) == '[' && jib_token_items(json, value) == count;
    for (int32_t i = 0; read && i < count; i++)
        read = jib_token_number(json, value + 1 + i, &numbers[i]);
    return read;
}

/* ---- Escapes, which jsmn checks but leaves as they are ---- */

static uint32_t take_hex(const char **at) {
    char digits[5] = "";
    memcpy(digits, *at, 4);
    *at += 4;
    return (uint32_t)strtoul(digits, NULL, 16);
}

/* After a backslash. Half of a surrogate pair, and a NUL, become U+FFFD. */
static uint32_t take_escape(const char **at) {
    static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    char c = *(*at)++;
    if (c != 'u')
        return (uint32_t)(strchr(letters, c) ? meanings[strchr(letters, c) - letters] : c);
    uint32_t code = take_hex(at);
    if (code >> 10 == 0x36 && (*at)[0] == '\\' && (*at)[1] == 'u') {
        const char *rest = *at + 2;
        uint32_t low = take_hex(&rest);
        if (low >> 10 == 0x37) {
            *at = rest;
            return 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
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

void jib_token_text(const jib_tokens *json, int32_t value, char *to, size_t capacity) {
    const jsmntok_t *token = token_at(json, value);
    size_t size = 0;
    for (const char *at = json->text + token->start; at < json->text + token->end;) {
        char letter[4] = {*at++};
        bool escaped = letter[0] == '\\' && token->type == JSMN_STRING;
        size_t length = escaped ? encode_utf8(take_escape(&at), letter) : 1;
        if (size + length >= capacity)
            break;
        memcpy(to + size, letter, length);
        size += length;
    }
    to[size] = '\0';
}

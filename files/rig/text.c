#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static size_t read_mark(const char *block, size_t size, jib_encoding *encoding) {
    static const char *const marks[] = {
        [JIB_UTF8] = "\xef\xbb\xbf", [JIB_UTF16_LE] = "\xff\xfe", [JIB_UTF16_BE] = "\xfe\xff"};
    for (*encoding = JIB_UTF16_BE; *encoding != JIB_UNSEEN; --*encoding) {
        size_t length = strlen(marks[*encoding]);
        if (size >= length && memcmp(block, marks[*encoding], length) == 0)
            return length;
    }
    *encoding = JIB_UTF8;
    return 0;
}

size_t jib_decode_block(char *block, size_t size, jib_encoding *encoding) {
    size_t mark = *encoding == JIB_UNSEEN ? read_mark(block, size, encoding) : 0;
    if (mark)
        memmove(block, block + mark, size -= mark);
    if (*encoding == JIB_UTF8)
        return size;
    size_t low = *encoding == JIB_UTF16_BE;
    for (size_t i = 0; i < size / 2; i++) {
        unsigned char letter = block[2 * i + low];
        block[i] = (char)(block[2 * i + !low] || letter > 127 ? '?' : letter);
    }
    return size / 2;
}

size_t jib_decode_text(char *text, size_t size) {
    size = jib_decode_block(text, size, &(jib_encoding){JIB_UNSEEN});
    text[size] = '\0';
    return size;
}

int64_t jib_line_at(const char *text, const char *at) {
    int64_t line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

bool jib_size_fits(uint64_t size, size_t limit, const char *name, jib_file_error *error) {
    return size <= limit ||
           jib_file_fail(error, name, 0, NULL, "is larger than the limit of %zu bytes", limit);
}

/* Stops once past the limit. NULL, with errno set, on failure. */
static char *read_stream(FILE *stream, size_t limit, size_t *size) {
    char *text = NULL;
    *size = 0;
    for (size_t room = 4096;; room = room > limit / 2 ? limit + 1 : 2 * room) {
        char *grown = realloc(text, room + 1);
        if (grown)
            *size += fread(grown + *size, 1, room - *size, stream);
        if (!grown || ferror(stream)) {
            free(grown ? grown : text);
            return NULL;
        }
        text = grown;
        text[*size] = '\0';
        if (*size < room || *size > limit)
            return text;
    }
}

char *jib_read_file(const char *path, size_t limit, size_t *size, jib_file_error *error) {
    FILE *stream = fopen(path, "rb");
    char *text = stream ? read_stream(stream, limit, size) : NULL;
    if (!text)
        jib_file_fail(error, path, 0, NULL, "cannot read: %s", strerror(errno));
    if (stream)
        fclose(stream);
    if (text && !jib_size_fits(*size, limit, path, error)) {
        free(text);
        return NULL;
    }
    return text;
}

/* Advice for the slips that are legal in JavaScript or Python. Jansson ends with: near 'TOKEN' */
static const char *json_advice(const char *message) {
    if (strstr(message, "near '/'") || strstr(message, "near '#'"))
        return "; JSON has no comments";
    if (strstr(message, "string or '}' expected near '}'") || strstr(message, "token near ']'"))
        return "; JSON allows no comma after the last item";
    if (strstr(message, "string or '}' expected near '") || strstr(message, "near '''"))
        return "; JSON puts keys and text in straight double quotes";
    return "";
}

json_t *jib_parse_json(const char *text, size_t size, size_t flags, const char *name,
                       jib_file_error *error) {
    json_error_t fault;
    json_t *json = json_loadb(text, size, flags | JSON_REJECT_DUPLICATES, &fault);
    if (!json) {
        char place[32];
        snprintf(place, sizeof place, "column %d", fault.column);
        jib_file_fail(error, name, fault.line, fault.column > 0 ? place : NULL,
                      "not valid JSON: %s%s", fault.text, json_advice(fault.text));
    }
    return json;
}

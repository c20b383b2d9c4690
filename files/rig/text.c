#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "encoding.h"
#include "path.h"

bool jib_decode_text(char **text, size_t *size, const char *name, jib_file_error *error) {
    jib_encoding encoding;
    size_t mark = jib_read_mark(*text, *size, &encoding);
    memmove(*text, *text + mark, *size -= mark);
    if (encoding != JIB_UTF8) {
        char *decoded = malloc(JIB_UTF8_ROOM(*size) + 1);
        if (!decoded || !jib_utf16_to_utf8(*text, size, encoding, decoded)) {
            jib_file_fail(error, name, 0, NULL, decoded ? JIB_NOT_UTF16 : "out of memory");
            free(decoded);
            return false;
        }
        free(*text);
        *text = decoded;
    }
    (*text)[*size] = '\0';
    return true;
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
    FILE *stream = jib_path_open(path);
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

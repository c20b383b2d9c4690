/* Messages about keys, made without the C library's printing. */
#include "keys.h"

static bool continues_a_letter(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

void jib_join_pieces(char *text, size_t size, const char *const *pieces) {
    size_t length = 0;
    for (; *pieces; pieces++)
        for (const char *at = *pieces; *at && length < size; at++)
            text[length++] = *at;
    if (length == size) { /* cut between UTF-8 letters */
        length--;
        while (length > 0 && continues_a_letter(text[length]))
            length--;
    }
    text[length] = '\0';
}

void jib_explain_key(jib_key_error *error, const char *key, const char *const *cause) {
    if (!error)
        return;
    jib_join_pieces(error->key, sizeof error->key, PIECES(key));
    jib_join_pieces(error->cause, sizeof error->cause, cause);
    jib_join_pieces(error->text, sizeof error->text,
                    PIECES(error->key, *key ? ": " : "", error->cause));
}

#include "pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

enum { CAPTURES = 2 };

static _Noreturn void refuse(jib_node node, const char *key, int code, const char *where) {
    PCRE2_UCHAR cause[256];
    pcre2_get_error_message(code, cause, sizeof cause);
    jib_node_fail(node, key, "%s, at '%.100s'", (const char *)cause, where);
}

static pcre2_code *compile(jib_node node, const char *key) {
    const char *text = jib_node_text(node, key);
    int fault;
    PCRE2_SIZE offset;
    uint32_t captures;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, &fault, &offset, NULL);
    if (!code)
        refuse(node, key, fault, text[offset] ? text + offset : text);
    pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &captures);
    if (captures != CAPTURES) {
        pcre2_code_free(code);
        jib_node_fail(node, key, "must capture two numbers, as (\\d+) does");
    }
    return code;
}

/* As in Tiled, a capture that is no number is 0. */
static double captured_number(pcre2_match_data *match, uint32_t capture) {
    char text[32], *rest;
    PCRE2_SIZE size = sizeof text;
    if (pcre2_substring_copy_bynumber(match, capture, (PCRE2_UCHAR *)text, &size) != 0)
        return 0;
    long number = strtol(text, &rest, 10);
    return *rest ? 0 : (double)number;
}

const jib_match *jib_pattern_match(jib_node node, const char *key, const char *const *names,
                                   int32_t count) {
    jib_match *matches = jib_allocate(node.document->loader, (size_t)count, sizeof *matches);
    pcre2_code *code = compile(node, key);
    pcre2_match_data *match = pcre2_match_data_create(1 + CAPTURES, NULL);
    int result = match ? 0 : PCRE2_ERROR_NOMEMORY;
    const char *name = "";
    for (int32_t i = 0; i < count && result >= PCRE2_ERROR_NOMATCH; i++) {
        name = names[i];
        result = pcre2_match(code, (PCRE2_SPTR)name, PCRE2_ZERO_TERMINATED, 0, 0, match, NULL);
        if (result > 0)
            matches[i] = (jib_match){true, {captured_number(match, 1), captured_number(match, 2)}};
    }
    pcre2_match_data_free(match);
    pcre2_code_free(code);
    if (result < PCRE2_ERROR_NOMATCH)
        refuse(node, key, result, name);
    return matches;
}

/* The regular expressions with which a Tiled world finds its maps. Tiled's are PCRE2's too. */
#ifndef JIB_MAP_PATTERN_H
#define JIB_MAP_PATTERN_H

#include "node.h"

typedef struct jib_match {
    bool found;
    jib_vec2 numbers; /* its two captures */
} jib_match;

/* Looks for the expression at a key in each of the names. */
const jib_match *jib_pattern_match(jib_node node, const char *key, const char *const *names,
                                   int32_t count);

#endif

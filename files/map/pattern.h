/* The regular expressions with which a Tiled world finds its maps. Windows has no library for
 * them, and file names need little: characters, `.`, sets, `\d`, `\w`, repeats, `^`, `$`, captures.
 */
#ifndef JIB_MAP_PATTERN_H
#define JIB_MAP_PATTERN_H

#include "node.h"

/* Whether the expression at a key is found in `name`. If so, `numbers` are its two captures. */
bool jib_pattern_find(jib_node node, const char *key, const char *name, jib_vec2 *numbers);

#endif

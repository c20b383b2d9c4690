/* A level as JSON: what `jib map --json` prints, and what a trace holds. This part of jib::replay
 * links no other library, opens no file and allocates nothing; files/standalone.c builds it alone.
 *
 * A call that fails returns false or NULL, and fills `error`. Texts are UTF-8, and need no NUL. */
#ifndef JIB_LEVEL_FILE_H
#define JIB_LEVEL_FILE_H

#include "jib/file_error.h"
#include "jib/level.h"

JIB_BEGIN_C

#define JIB_MAX_LEVEL_BYTES 67108864

typedef struct jib_level_file {
    jib_level level; /* valid */
    jib_rect bounds; /* all zeros if the text has none */
    jib_vec2 start;
    const char *const *room_names, *const *zone_names; /* one for each; "" if it has no name */
    bool has_start;
} jib_level_file;

/* Bytes of memory that are enough to parse this text. */
JIB_API size_t jib_level_memory(const char *text, size_t size);

/* Builds the level in `memory`, which is aligned as malloc() does it. The result is at its start,
 * and points only into it. `name` is what messages call the text. Unknown keys are refused, and
 * so is a Tiled or LDtk file, with a message that says what to do with one. */
JIB_API jib_level_file *jib_level_parse(void *memory, size_t capacity, const char *text,
                                        size_t size, const char *name, jib_file_error *error);

/* How a map's pixels become a game's world. Zeros change nothing. */
typedef struct jib_map_units {
    double units_per_pixel; /* 1.0 / 32 for metres that are drawn at 32 px each */
    jib_vec2 origin;        /* the pixel that becomes (0, 0), such as the map's bottom left */
    bool y_up;
} jib_map_units;

/* Turns a level that was parsed in pixels into the game's units: its parts, bounds and start, and
 * its zones' zooms and keys. A zone's whole rig is taken to be in the game's units already. After a
 * failure, the level is of no use. */
JIB_API bool jib_level_to_units(jib_level_file *file, const jib_map_units *units, const char *name,
                                jib_file_error *error);

/* Whether a text is a Tiled or LDtk file, which is for jib/map.h. */
JIB_API bool jib_level_is_map(const char *text, size_t size);

/* Writes a valid level on one line, with no NUL, and returns the whole text's length: if that is
 * more than `capacity`, call again with more. It parses back to the same bits. */
JIB_API size_t jib_level_to_json(const jib_level *level, char *text, size_t capacity);

/* A rig file's text, for a host with no JSON parser. It takes 16 KB of stack. On failure, `rig`
 * stays as it was. */
JIB_API bool jib_rig_from_json(jib_rig *rig, const char *text, size_t size, const char *name,
                               jib_file_error *error);

JIB_END_C
#endif

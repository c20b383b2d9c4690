/* A level as JSON, which is what `jib map --json` prints and what a trace stores. This part of
 * jib::replay needs no other library, opens no file and allocates nothing. files/standalone.c
 * builds it by itself.
 *
 * A call that fails returns false or NULL, and fills `error`. Text is UTF-8, and need not end with
 * a NUL. */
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

/* How many bytes of memory jib_level_parse() needs for this text. */
JIB_API size_t jib_level_memory(const char *text, size_t size);

/* Parses a level into `memory`, which must be aligned as malloc() aligns it. The result is at the
 * start of that memory, and points only into it. `name` is the file name to show in errors. Unknown
 * keys are refused, and so is a Tiled or LDtk file. */
JIB_API jib_level_file *jib_level_parse(void *memory, size_t capacity, const char *text,
                                        size_t size, const char *name, jib_file_error *error);

/* How to convert a map's pixels to your game's world units. A struct of zeros changes nothing. */
typedef struct jib_map_units {
    double units_per_pixel; /* 1.0 / 32 for metres that are drawn at 32 px each */
    jib_vec2 origin;        /* the pixel that becomes (0, 0), such as the map's bottom left */
    bool y_up;
} jib_map_units;

/* Converts a level from pixels to your game's units. That covers its parts, bounds and start, and
 * the zooms and keys of its zones. A zone's whole rig is assumed to be in your units already. If
 * the call fails, discard the level. */
JIB_API bool jib_level_to_units(jib_level_file *file, const jib_map_units *units, const char *name,
                                jib_file_error *error);

/* Whether the text is a Tiled or LDtk file. Load one of those with jib/map.h. */
JIB_API bool jib_level_is_map(const char *text, size_t size);

/* Writes a valid level as one line of JSON, with no NUL, and returns the full length. If that is
 * more than `capacity`, call again with a larger buffer. Parsing the text gives exactly the same
 * level. */
JIB_API size_t jib_level_to_json(const jib_level *level, char *text, size_t capacity);

/* Parses a rig file's text without a JSON library. It uses 16 KB of stack. On failure, `rig` is
 * unchanged. */
JIB_API bool jib_rig_from_json(jib_rig *rig, const char *text, size_t size, const char *name,
                               jib_file_error *error);

JIB_END_C
#endif

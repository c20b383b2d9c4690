/* jib::maps: a level from Tiled (.tmx, .tmj, .world) or LDtk (.ldtk), as the library takes it.
 *
 * Units are the map's pixels, y down. Colours are 0xRRGGBBAA. Calls fail as files.h says. */
#ifndef JIB_MAP_H
#define JIB_MAP_H

#include "jib/files.h"
#include "jib/grid.h"
#include "jib/level.h"
#include "jib/level_file.h"
#include "jib/parallax.h"

JIB_BEGIN_C

/* A map past any of these is refused. */
#define JIB_MAP_MAX_SIDE 65536      /* cells across one layer */
#define JIB_MAP_MAX_CELLS 268435456 /* in all layers: 1 GiB once decompressed */
#define JIB_MAP_MAX_TILES 262144    /* different ones in use; each flip counts */
#define JIB_MAP_MAX_DEPTH 64        /* groups within groups */
#define JIB_MAP_MAX_POINTS 4096     /* in one polygon or rail */
#define JIB_MAP_MAX_PROPERTIES 4096 /* on one object, with the members of its classes */
#define JIB_MAP_MAX_FILE_BYTES 268435456
#define JIB_MAP_MAX_FILE_NODES 8388608   /* XML elements, or JSON objects and arrays, in one file */
#define JIB_MAP_MAX_FILE_VALUES 67108864 /* JSON values in one file */
#define JIB_MAP_MAX_BYTES 2147483648u    /* of a loaded map */

typedef struct jib_map_image {
    const char *path;   /* ready to open */
    jib_vec2 size;      /* a PNG file's own, or else as the map says; may be zero */
    uint32_t color_key; /* pixels of this colour are transparent; 0 for none */
    bool missing;
} jib_map_image;

/* A tile, a tile object or a picture. Flips, turns and scale are all in its corners. */
typedef struct jib_map_sprite {
    jib_vec2 corners[4]; /* where the source's corners go, clockwise from its top left */
    jib_rect source;     /* in the image's pixels */
    int32_t image;       /* into jib_map.images; -1 for a plain colour */
    uint32_t color;      /* multiplies the image */
    bool solid;
} jib_map_sprite;

enum { JIB_MAP_PAGE = 32 }; /* cells along a page's side; the lowest pages may have fewer rows */

/* Cells, and then sprites on top of them. A group's offset, colour and parallax are in its members.
 * Draw it through jib_parallax_view(), or jib_parallax_cover() if it repeats. */
typedef struct jib_map_layer {
    const char *name;
    bool visible;
    bool solid;     /* some of its cells are */
    uint32_t color; /* tint and opacity */
    jib_parallax parallax;
    jib_rect box; /* round all that it draws */

    jib_grid grid;   /* moved by the layer's offset */
    jib_cells cells; /* round those that are occupied */
    double overhang; /* how far a tile reaches past its cell's box */
    jib_cells paged; /* the cells that `pages` covers: read them with jib_map_tile() */
    const uint32_t *const *pages;

    const jib_map_sprite *sprites; /* back to front */
    int32_t sprite_count;
} jib_map_layer;

/* An object with one of the camera's classes that was left to the game. */
typedef struct jib_map_object {
    const char *name, *class_name;
    const char *reason; /* "camera_ignore", or the rule that its shape breaks */
    jib_rect box;
} jib_map_object;

/* `bounds`, `level`, the names, the start and the layers are those of the live floor. */
typedef struct jib_map {
    const char *format; /* "Tiled", "LDtk", or "Jib" for a level's JSON, which has no layers */
    jib_rect bounds;    /* has an area */
    jib_level level;    /* valid */
    const char *const *room_names, *const *zone_names;
    jib_vec2 start; /* the centre of its start object, or else of its first room or its bounds */
    bool has_start;

    jib_grid grid;
    bool leftward, upward; /* the order in which square cells are drawn */
    uint32_t background;
    const jib_map_layer *layers; /* back to front */
    const jib_map_sprite *tiles; /* their corners are from the min corner of a cell's box */
    const jib_map_image *images;
    const char *const *files; /* each that it depends on, missing or not, to watch for changes */
    const char *const
        *warnings; /* missing images and tiles, and likely slips, as messages to show */
    int32_t layer_count, tile_count, image_count, file_count, warning_count;

    jib_vec2
        skew; /* of an oblique map, whose tiles are sprites: x for each row, y for each column */
    const jib_map_object *passed_over;
    const int32_t *floors; /* LDtk's world depths, rising; a Tiled map has only 0 */
    int32_t passed_over_count, floor_count;
    int32_t floor; /* the live one: at first the start's, or else the nearest to 0 */
} jib_map;

/* Reads a map and the files that it names, but for its images' pixels. A missing image is no error.
 * Zones' keys are checked against `rig`: the game's own, or NULL for defaults. */
JIB_API jib_map *jib_map_load(const char *path, const jib_rig *rig, jib_file_error *error);

/* The same from memory. The files that it names are found beside `path`. */
JIB_API jib_map *jib_map_parse(const char *text, size_t size, const char *path, const jib_rig *rig,
                               jib_file_error *error);

/* These two are for a game with units of its own. The bounds, level and start of every floor are
 * turned as by jib_level_to_units(), and `rig` is in those units. The art stays in pixels. */
JIB_API jib_map *jib_map_load_in(const jib_map_units *units, const char *path, const jib_rig *rig,
                                 jib_file_error *error);
JIB_API jib_map *jib_map_parse_in(const jib_map_units *units, const char *text, size_t size,
                                  const char *path, const jib_rig *rig, jib_file_error *error);

/* Checks another rig of the game's: fails if it clashes with the keys that a zone sets. */
JIB_API bool jib_map_set_rig(jib_map *map, const jib_rig *rig, jib_file_error *error);

/* Makes one of `floors` live; fails for any other. Then cut or retarget the camera, and give it the
 * bounds again. What the map pointed to before stays valid. */
JIB_API bool jib_map_set_floor(jib_map *map, int32_t depth, jib_file_error *error);

/* Frees all that the map points to. NULL is allowed. */
JIB_API void jib_map_free(jib_map *map);

/* The live floor as `jib map --json` prints it, with any warnings too: jib_level_parse() reads it.
 * It does not depend on the game's rig. NULL if memory runs out. */
JIB_API char *jib_map_to_json(const jib_map *map);

/* The same for a file, in one call, for a host that needs only the level. `floor` may be NULL. */
JIB_API char *jib_map_convert(const char *path, const jib_rig *rig, const int32_t *floor,
                              jib_file_error *error);
JIB_API void jib_map_free_json(char *json);

/* The tile in any cell; NULL if it is empty. */
static inline const jib_map_sprite *jib_map_tile(const jib_map *map, const jib_map_layer *layer,
                                                 jib_cell cell) {
    uint32_t x = (uint32_t)cell.x - (uint32_t)layer->paged.x;
    uint32_t y = (uint32_t)cell.y - (uint32_t)layer->paged.y;
    uint32_t width = (uint32_t)layer->paged.width;
    if (x >= width || y >= (uint32_t)layer->paged.height)
        return NULL;
    const uint32_t *page =
        layer->pages[y / JIB_MAP_PAGE * (width / JIB_MAP_PAGE) + x / JIB_MAP_PAGE];
    uint32_t number = page ? page[y % JIB_MAP_PAGE * JIB_MAP_PAGE + x % JIB_MAP_PAGE] : 0;
    return number ? &map->tiles[number - 1] : NULL;
}

JIB_END_C
#endif

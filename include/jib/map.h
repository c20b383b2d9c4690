/* Loading a level from Tiled (.tmx, .tmj, .world) or LDtk (.ldtk). Link jib::maps.
 *
 * Units are the map's pixels, with y down. Colours are 0xRRGGBBAA. Calls fail as files.h describes.
 */
#ifndef JIB_MAP_H
#define JIB_MAP_H

#include "jib/files.h"
#include "jib/grid.h"
#include "jib/level.h"
#include "jib/level_file.h"
#include "jib/parallax.h"

JIB_BEGIN_C

/* A map that exceeds any of these limits is refused. */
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

/* A tile, a tile object or an image. Its corners include any flip, rotation and scale. */
typedef struct jib_map_sprite {
    jib_vec2 corners[4]; /* where the source's corners go, clockwise from its top left */
    jib_rect source;     /* in the image's pixels */
    int32_t image;       /* into jib_map.images; -1 for a plain colour */
    uint32_t color;      /* multiplies the image */
    bool solid;
} jib_map_sprite;

enum { JIB_MAP_PAGE = 32 }; /* cells along a page's side; the lowest pages may have fewer rows */

/* A layer has cells, and sprites that are drawn on top of them. Its offset, colour and parallax
 * include those of its group. Draw it through jib_parallax_view(), or jib_parallax_cover() if it
 * repeats. */
typedef struct jib_map_layer {
    const char *name;
    bool visible;
    bool solid;     /* at least one of its cells is solid */
    uint32_t color; /* tint and opacity */
    jib_parallax parallax;
    jib_rect box; /* the bounding box of all that it draws */

    jib_grid grid;   /* moved by the layer's offset */
    jib_cells cells; /* the block that contains every occupied cell */
    double overhang; /* how far a tile reaches past its cell's box */
    jib_cells paged; /* the cells that `pages` covers: read them with jib_map_tile() */
    const uint32_t *const *pages;

    const jib_map_sprite *sprites; /* back to front */
    int32_t sprite_count;
} jib_map_layer;

/* An object that has one of the camera's classes, but that the loader left to your game. */
typedef struct jib_map_object {
    const char *name, *class_name;
    const char *reason; /* "camera_ignore", or the rule that its shape breaks */
    jib_rect box;
} jib_map_object;

/* A loaded map. An LDtk project can have several floors (world depths), of which one is active.
 * `bounds`, `level`, the names, the start and the layers are those of the active floor. */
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
    const char *const *files;    /* every file that it needs, even a missing one, to watch */
    const char *const *warnings; /* messages about missing files and likely mistakes */
    int32_t layer_count, tile_count, image_count, file_count, warning_count;

    jib_vec2 skew; /* for an oblique map, the shift in x for each row and in y for each column */
    const jib_map_object *passed_over;
    const int32_t *floors; /* LDtk's world depths, rising; a Tiled map has only 0 */
    int32_t passed_over_count, floor_count;
    int32_t floor; /* the active floor: at first the start's, or else the nearest to 0 */
} jib_map;

/* Loads a map and the files that it refers to, except for the pixels of its images. A missing image
 * is only a warning. The keys that zones set are checked against `rig`, which is your game's rig,
 * or NULL for the defaults. */
JIB_API jib_map *jib_map_load(const char *path, const jib_rig *rig, jib_file_error *error);

/* Loads a map from memory. The files that it refers to are looked for relative to `path`. */
JIB_API jib_map *jib_map_parse(const char *text, size_t size, const char *path, const jib_rig *rig,
                               jib_file_error *error);

/* These load a map in your game's own units. The bounds, level and start of every floor are
 * converted as by jib_level_to_units(), and `rig` is in those units too. The art stays in pixels.
 */
JIB_API jib_map *jib_map_load_in(const jib_map_units *units, const char *path, const jib_rig *rig,
                                 jib_file_error *error);
JIB_API jib_map *jib_map_parse_in(const jib_map_units *units, const char *text, size_t size,
                                  const char *path, const jib_rig *rig, jib_file_error *error);

/* Checks the map against another of your rigs. Fails if that rig conflicts with the keys that a
 * zone sets. */
JIB_API bool jib_map_set_rig(jib_map *map, const jib_rig *rig, jib_file_error *error);

/* Makes one of `floors` active, and fails for any other depth. Afterwards, cut or retarget the
 * camera and set its bounds again. Pointers that you took from the map earlier stay valid. */
JIB_API bool jib_map_set_floor(jib_map *map, int32_t depth, jib_file_error *error);

/* Frees all that the map points to. NULL is allowed. */
JIB_API void jib_map_free(jib_map *map);

/* The active floor and any warnings, as the JSON that `jib map --json` prints and jib_level_parse()
 * reads. It does not depend on your rig. It returns NULL if memory runs out. Free it with
 * jib_map_free_json(). */
JIB_API char *jib_map_to_json(const jib_map *map);

/* Loads a map file and returns its JSON in one call, if you need only the level. `floor` may be
 * NULL. */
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

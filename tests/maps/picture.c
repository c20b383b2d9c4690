/* picture MAP OUT.png [X Y W H]: draws a map's bounds, or that rectangle, pixel for pixel. */
#include "stage.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    jib_file_error error = {.text = "usage: picture MAP OUT.png [X Y W H]"};
    pg_map *assets = argc >= 3 ? pg_map_source.load(argv[1], NULL, &error) : NULL;
    if (!assets) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    jib_rect box = assets->map->bounds;
    if (argc == 7)
        box = (jib_rect){atof(argv[3]), atof(argv[4]), atof(argv[5]), atof(argv[6])};
    jib_vec2 centre = {box.x + box.width / 2, box.y + box.height / 2};
    SDL_Surface *surface = stage_picture(assets, centre, (jib_vec2){box.width, box.height}, 1);
    bool saved = surface && SDL_SavePNG(surface, argv[2]);
    SDL_DestroySurface(surface);
    pg_map_source.release(assets);
    return !saved;
}

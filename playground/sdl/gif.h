/* Frames into a looping GIF. */
#ifndef PG_GIF_H
#define PG_GIF_H

#include <SDL3/SDL.h>

#define PG_GIF_MAX_FPS 50 /* browsers slow a faster one right down */

typedef struct pg_gif pg_gif;

/* NULL if the file cannot be made. */
pg_gif *pg_gif_open(const char *path, int width, int height, double fps);

/* The frame is SDL_PIXELFORMAT_XRGB8888, and of the GIF's size. False if writing fails. */
bool pg_gif_add(pg_gif *gif, const SDL_Surface *frame);
bool pg_gif_close(pg_gif *gif);

#endif

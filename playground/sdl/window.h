/* The playground in a window: SDL's events in, frames out. */
#ifndef PG_WINDOW_H
#define PG_WINDOW_H

#include "renderer.h"

typedef struct pg_window {
    SDL_Window *sdl;
    pg_renderer renderer;
    SDL_Gamepad *pads[PG_MAX_PLAYERS];
    bool vsync;
    uint64_t frame_start; /* nanoseconds */
} pg_window;

/* Starts SDL. False if there is no screen to open a window on. */
bool pg_find_display(void);

/* `size` is in window points. On failure SDL_GetError() says why. */
bool pg_window_open(pg_window *window, jib_vec2 size);
void pg_window_close(pg_window *window);

/* Passes on the input and the window's size. False once the player has quit. */
bool pg_window_poll(pg_window *window, pg_playground *pg);

/* Shows what was rendered, and waits until the next frame is due. Returns the frame's seconds. */
double pg_window_present(pg_window *window, double fps_cap);

#endif

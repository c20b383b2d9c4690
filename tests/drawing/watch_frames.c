/* Stands in for SDL_RenderPresent in an example: checks that a frame is drawn, saves it, and
 * closes the window. */
#include <SDL3/SDL.h>
#include <stdlib.h>

static int count_edges(SDL_Surface *frame) {
    const Uint32 *pixels = frame->pixels;
    int edges = 0;
    for (int i = 1; i < frame->h * frame->pitch / 4; i++)
        edges += pixels[i] != pixels[i - 1];
    return edges;
}

bool watch_frame(SDL_Renderer *renderer) {
    static int frames;
    if (++frames != 5)
        return true;
    SDL_Surface *frame = SDL_RenderReadPixels(renderer, NULL);
    if (!frame || !SDL_SavePNG(frame, PICTURE) || count_edges(frame) < 500) {
        SDL_Log("%s is blank or missing. %s", PICTURE, SDL_GetError());
        exit(1);
    }
    SDL_DestroySurface(frame);
    return SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
}

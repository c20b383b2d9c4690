/* Stands in for raylib's header: the few declarations that the manual's snippets use. */
#ifndef JIB_TESTS_RAYLIB_H
#define JIB_TESTS_RAYLIB_H

typedef struct Vector2 {
    float x, y;
} Vector2;

typedef struct Camera2D {
    Vector2 offset, target;
    float rotation, zoom;
} Camera2D;

void BeginScissorMode(int x, int y, int width, int height);
void BeginMode2D(Camera2D camera);

#endif

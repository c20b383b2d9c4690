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

typedef struct Rectangle {
    float x, y, width, height;
} Rectangle;

typedef struct Color {
    unsigned char r, g, b, a;
} Color;

#define WHITE ((Color){255, 255, 255, 255})
#define BLACK ((Color){0, 0, 0, 255})

typedef struct Texture2D {
    int width, height;
} Texture2D;

typedef struct RenderTexture2D {
    Texture2D texture;
} RenderTexture2D;

void BeginScissorMode(int x, int y, int width, int height);
void EndScissorMode(void);
void BeginTextureMode(RenderTexture2D target);
void EndTextureMode(void);
void ClearBackground(Color color);
void DrawTexture(Texture2D texture, int x, int y, Color tint);
void DrawTexturePro(Texture2D texture, Rectangle source, Rectangle to, Vector2 origin, float turn,
                    Color tint);
Vector2 GetMousePosition(void);
void BeginMode2D(Camera2D camera);
void EndMode2D(void);

#endif

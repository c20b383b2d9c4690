#include "window.h"

#define STICK_DEAD_ZONE 0.2
#define FASTEST_FPS 240.0 /* where there is no vertical sync to wait for */

bool pg_find_display(void) {
    if (!SDL_Init(SDL_INIT_VIDEO))
        return false;
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0;
}

/* Where a point is always a pixel, as on X11 and Windows, a window grows with the desktop's
 * scaling, as far as there is room. */
static double desktop_scale(jib_vec2 size) {
    SDL_DisplayID display = SDL_GetPrimaryDisplay();
    SDL_Rect room = {0};
    SDL_GetDisplayUsableBounds(display, &room);
    double fits = 0.9 * SDL_min(room.w / size.x, room.h / size.y);
    return SDL_max(1, SDL_min(fits, SDL_GetDisplayContentScale(display)));
}

bool pg_window_open(pg_window *window, jib_vec2 size) {
    double scale = desktop_scale(size);
    *window = (pg_window){0};
    if (!SDL_CreateWindowAndRenderer("Jib", (int)(size.x * scale), (int)(size.y * scale),
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY,
                                     &window->sdl, &window->renderer.sdl))
        return false;
    SDL_InitSubSystem(SDL_INIT_GAMEPAD); /* without it there is still the keyboard */
    window->vsync = SDL_SetRenderVSync(window->renderer.sdl, 1);
    window->frame_start = SDL_GetTicksNS();
    return true;
}

void pg_window_close(pg_window *window) {
    pg_renderer_release(&window->renderer);
    SDL_DestroyRenderer(window->renderer.sdl);
    SDL_DestroyWindow(window->sdl);
}

/* By its place on the keyboard, so that WASD keeps its shape in any layout. */
static int key_of(SDL_Scancode code) {
    static const int keys[SDL_SCANCODE_COUNT] = {[SDL_SCANCODE_LEFT] = PG_KEY_LEFT,
                                                 [SDL_SCANCODE_RIGHT] = PG_KEY_RIGHT,
                                                 [SDL_SCANCODE_UP] = PG_KEY_UP,
                                                 [SDL_SCANCODE_DOWN] = PG_KEY_DOWN,
                                                 [SDL_SCANCODE_LSHIFT] = PG_KEY_LEFT_SHIFT,
                                                 [SDL_SCANCODE_RSHIFT] = PG_KEY_RIGHT_SHIFT,
                                                 [SDL_SCANCODE_TAB] = PG_KEY_TAB,
                                                 [SDL_SCANCODE_RETURN] = PG_KEY_ENTER,
                                                 [SDL_SCANCODE_SPACE] = ' ',
                                                 [SDL_SCANCODE_0] = '0',
                                                 [SDL_SCANCODE_COMMA] = ',',
                                                 [SDL_SCANCODE_PERIOD] = '.'};
    if (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z)
        return 'A' + (int)(code - SDL_SCANCODE_A);
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_9)
        return '1' + (int)(code - SDL_SCANCODE_1);
    return code < SDL_SCANCODE_COUNT ? keys[code] : 0;
}

static int key_of_button(int button) {
    static const int keys[SDL_GAMEPAD_BUTTON_COUNT] = {[SDL_GAMEPAD_BUTTON_START] = 'P',
                                                       [SDL_GAMEPAD_BUTTON_BACK] = PG_KEY_TAB,
                                                       [SDL_GAMEPAD_BUTTON_LEFT_SHOULDER] = 'V',
                                                       [SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER] = 'C'};
    return button < SDL_GAMEPAD_BUTTON_COUNT ? keys[button] : 0;
}

static void seat_pad(pg_window *window, SDL_JoystickID id) {
    for (int seat = 0; seat < PG_MAX_PLAYERS; seat++) {
        if (!window->pads[seat]) {
            window->pads[seat] = SDL_OpenGamepad(id);
            return;
        }
    }
}

static double axis_of(SDL_Gamepad *pad, SDL_GamepadAxis axis, SDL_GamepadButton less,
                      SDL_GamepadButton more) {
    double tilt = SDL_GetGamepadAxis(pad, axis) / (double)SDL_JOYSTICK_AXIS_MAX;
    double past = SDL_max(0, SDL_fabs(tilt) - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE);
    return SDL_copysign(past, tilt) + SDL_GetGamepadButton(pad, more) -
           SDL_GetGamepadButton(pad, less);
}

static pg_controls read_pad(SDL_Gamepad **seat) {
    if (*seat && !SDL_GamepadConnected(*seat)) {
        SDL_CloseGamepad(*seat);
        *seat = NULL;
    }
    SDL_Gamepad *pad = *seat;
    if (!pad)
        return (pg_controls){0};
    return (pg_controls){.move = {axis_of(pad, SDL_GAMEPAD_AXIS_LEFTX, SDL_GAMEPAD_BUTTON_DPAD_LEFT,
                                          SDL_GAMEPAD_BUTTON_DPAD_RIGHT),
                                  axis_of(pad, SDL_GAMEPAD_AXIS_LEFTY, SDL_GAMEPAD_BUTTON_DPAD_UP,
                                          SDL_GAMEPAD_BUTTON_DPAD_DOWN)},
                         .jump = SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_SOUTH),
                         .dash = SDL_GetGamepadButton(pad, SDL_GAMEPAD_BUTTON_WEST)};
}

static void take_fingers(pg_playground *pg, SDL_TouchID screen) {
    int count = 0;
    SDL_Finger **fingers = SDL_GetTouchFingers(screen, &count);
    jib_vec2 points[2] = {{0}};
    for (int i = 0; i < count && i < 2; i++)
        points[i] = (jib_vec2){fingers[i]->x * pg->window.x, fingers[i]->y * pg->window.y};
    pg_touch(pg, points, count);
    pg_cursor(pg, PG_NO_CURSOR, false); /* SDL moves it with the first finger */
    SDL_free((void *)fingers);
}

/* The event is in device pixels. */
static void take_event(pg_window *window, pg_playground *pg, const SDL_Event *event) {
    uint32_t type = event->type;
    if ((type == SDL_EVENT_KEY_DOWN || type == SDL_EVENT_KEY_UP) && !event->key.repeat)
        pg_key(pg, key_of(event->key.scancode), event->key.down);
    if (type == SDL_EVENT_GAMEPAD_BUTTON_DOWN || type == SDL_EVENT_GAMEPAD_BUTTON_UP)
        pg_key(pg, key_of_button(event->gbutton.button), event->gbutton.down);
    if (type == SDL_EVENT_GAMEPAD_ADDED)
        seat_pad(window, event->gdevice.which);
    if (type == SDL_EVENT_MOUSE_MOTION)
        pg_cursor(pg, (jib_vec2){event->motion.x, event->motion.y},
                  event->motion.state & SDL_BUTTON_RMASK);
    if ((type == SDL_EVENT_MOUSE_BUTTON_DOWN || type == SDL_EVENT_MOUSE_BUTTON_UP) &&
        event->button.button == SDL_BUTTON_RIGHT)
        pg_cursor(pg, (jib_vec2){event->button.x, event->button.y}, event->button.down);
    if (type >= SDL_EVENT_FINGER_DOWN && type <= SDL_EVENT_FINGER_CANCELED &&
        SDL_GetTouchDeviceType(event->tfinger.touchID) == SDL_TOUCH_DEVICE_DIRECT)
        take_fingers(pg, event->tfinger.touchID);
    if (type == SDL_EVENT_WINDOW_MOUSE_LEAVE)
        pg_cursor(pg, PG_NO_CURSOR, false);
    if (type == SDL_EVENT_MOUSE_BUTTON_DOWN && event->button.button == SDL_BUTTON_LEFT)
        pg_click(pg);
    if (type == SDL_EVENT_MOUSE_WHEEL)
        pg_wheel(pg, event->wheel.y);
}

bool pg_window_poll(pg_window *window, pg_playground *pg) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_EVENT_QUIT ||
            (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE))
            return false;
        SDL_ConvertEventToRenderCoordinates(window->renderer.sdl, &event);
        take_event(window, pg, &event);
    }
    for (int seat = 0; seat < PG_MAX_PLAYERS; seat++)
        pg_pad(pg, seat, read_pad(&window->pads[seat]));
    int width = 0, height = 0;
    SDL_GetRenderOutputSize(window->renderer.sdl, &width, &height);
    pg_resize(pg, (jib_vec2){width, height});
    return true;
}

double pg_window_present(pg_window *window, double fps_cap) {
    SDL_RenderPresent(window->renderer.sdl);
    uint64_t start = window->frame_start;
    uint64_t due = start + (uint64_t)(1e9 / (fps_cap > 0 ? fps_cap : FASTEST_FPS));
    uint64_t now = SDL_GetTicksNS();
    if (now < due && (fps_cap > 0 || !window->vsync))
        SDL_DelayPrecise(due - now);
    window->frame_start = SDL_GetTicksNS();
    return (double)(window->frame_start - start) / 1e9;
}

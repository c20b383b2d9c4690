/* The stage is bare and flat, which keeps the animations' files small. */
#include "../driving/car.h"
#include "../platformer/platformer.h"
#include "stage.h"

#define SKY 0x232a42ff
#define PINES 0x303b5cff
#define EARTH 0x3a2a48ff
#define TURF 0x6cb84fff

static void draw_landscape(const lesson *now, const pg_canvas *canvas) {
    jib_rect seen = pg_visible(canvas);
    pg_clear(canvas, SKY);
    int last = (int)ceil(rect_max(seen).x / PINE_SPACING);
    for (int i = (int)floor(seen.x / PINE_SPACING) - 1; i <= last; i++) {
        int pine = now->wrap > 0 ? i & (WRAPPED_PINES - 1) : i;
        double x = (i + 0.5 * pg_hash(pine, 0, 50)) * PINE_SPACING;
        double height = 70 + 70 * pg_hash(pine, 0, 51);
        pg_triangle(canvas, vec(x - height / 3, 0), vec(x, -height), vec(x + height / 3, 0), PINES);
    }
    pg_rect(canvas, (jib_rect){seen.x - 1, 0, seen.width + 2, most(0, rect_max(seen).y + 1)},
            EARTH);
    pg_rect(canvas, (jib_rect){seen.x - 1, 0, seen.width + 2, 4}, TURF);
}

static void draw_set(const lesson *now, const pg_canvas *canvas) {
    jib_rect bounds = now->bounds;
    jib_vec2 flag = vec(now->site + now->prize.x, now->prize.y);
    for (const jib_rect *ledge = now->ledges; ledge < now->ledges + MOST_LEDGES; ledge++)
        pg_rect(canvas, (jib_rect){now->site + ledge->x, ledge->y, ledge->width, ledge->height},
                0xd08f52ff);
    for (int side = 0; side < 2 && rect_has_area(bounds); side++)
        pg_rect(canvas, (jib_rect){bounds.x + side * (bounds.width - 20), bounds.y, 20, -bounds.y},
                0x6f6888ff);
    if (vec_is_zero(now->prize))
        return;
    pg_rect(canvas, (jib_rect){flag.x - 2, flag.y - 64, 4, 64}, 0xdccfcaff);
    pg_triangle(canvas, vec(flag.x + 2, flag.y - 64), vec(flag.x + 38, flag.y - 51),
                vec(flag.x + 2, flag.y - 38), 0xf2506bff);
}

static void draw_actor(const stage *show, const jib_target *actor, int player,
                       const pg_canvas *canvas) {
    const lesson *now = &lessons[show->lesson];
    bool runs = actor->input.x != 0 && !now->aims;
    int pose = !actor->grounded ? POSE_RISE
               : runs           ? POSE_RUN + (int)fmod(show->time * 10, 4)
                                : POSE_STAND;
    pg_sprite sprite = fox_sprite(player, pose);
    jib_vec2 size = vec(sprite.image.width * DOT, sprite.image.height * DOT), at = actor->position;
    sprite.flips = actor->facing < 0 ? PG_FLIP_X : 0;
    if (now->flies)
        pg_rect(canvas, (jib_rect){at.x - 24, at.y + ACTOR_SIZE.y / 2, 48, 6}, 0xd08f52ff);
    pg_stamp(canvas, sprite, (jib_rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y});
    if (now->aims && !vec_is_zero(actor->input))
        pg_ring(canvas, vec_add_scaled(at, actor->input, 220), 12, 3, 0xf2506bff);
}

static void draw_oval(const jib_target *driver, const pg_canvas *canvas) {
    enum { SIDES = 36 };
    pg_clear(canvas, SKY);
    for (int i = 0; i < SIDES; i++) {
        jib_vec2 a = jib_turn(360.0 * i / SIDES), b = jib_turn(360.0 * (i + 1.2) / SIDES);
        jib_vec2 inner = vec_sub(OVAL, vec(60, 60)), outer = vec_add(OVAL, vec(60, 60));
        pg_quad(canvas,
                (jib_vec2[]){vec_mul(inner, a), vec_mul(outer, a), vec_mul(outer, b),
                             vec_mul(inner, b)},
                0x4b4a63ff);
        if (i % 3 == 0)
            pg_disc(canvas, vec_mul(vec_add(outer, vec(30, 30)), a), 12, TURF);
    }
    car_draw(&(car){driver->position, .heading = driver->heading}, canvas);
}

/* An arrow at each side that has more level beyond it. */
static void draw_hints(jib_edges edges, const pg_canvas *canvas) {
    pg_canvas overlay = pg_overlay(canvas);
    jib_rect pane = pg_visible(&overlay);
    for (int way = -1; way <= 1; way += 2) {
        jib_vec2 tip = vec_add(rect_centre(pane), vec(way * (pane.width / 2 - 14), 0));
        if (!(way < 0 ? edges.left : edges.right))
            pg_triangle(&overlay, tip, vec_add(tip, vec(-way * 26, -22)),
                        vec_add(tip, vec(-way * 26, 22)), 0xffd24aff);
    }
}

static void draw_fingers(const pg_gesture *hand, const pg_canvas *canvas) {
    pg_canvas overlay = pg_overlay(canvas);
    for (int i = 0; i < hand->fingers; i++)
        pg_disc(&overlay, jib_screen_to_world(&overlay.view, hand->at[i]), 20, 0xfff4e0a0);
}

void stage_draw(const void *state, const pg_canvas *canvas) {
    const stage *show = state;
    const lesson *now = &lessons[show->lesson];
    jib_target actors[PG_MAX_PLAYERS];
    int count = stage_cast(show, actors);
    if (now->drives) {
        draw_oval(actors, canvas);
        return;
    }
    draw_landscape(now, canvas);
    draw_set(now, canvas);
    for (int i = count - 1; i >= 0; i--) {
        actors[i].position =
            nearest_copy(actors[i].position, canvas->view.position, vec(now->wrap, 0));
        draw_actor(show, &actors[i], i, canvas);
    }
    draw_fingers(&show->hand, canvas);
    if (now->hints && !canvas->overview)
        draw_hints(show->edges, canvas);
}

void stage_paint(const void *state, uint32_t id, pg_pixels pixels) {
    (void)state;
    paint_fox(pixels, (int)(id / ART_KINDS));
}

/* The stage of the manual's animations. It is bare and flat, which keeps their files small. */
#include "platformer/platformer.h"
#include "techniques/lesson.h"

#include <stdio.h>
#include <string.h>

#define SKY 0x232a42ff
#define PINES 0x303b5cff
#define EARTH 0x3a2a48ff
#define TURF 0x6cb84fff
#define PINE_SPACING 230.0
#define ACTOR_SIZE ((jib_vec2){24, 32})

typedef struct stage {
    int lesson;
    double time;     /* into it */
    jib_vec2 pushed; /* how far a scroll has moved the first actor */
    jib_target replayed[PG_MAX_PLAYERS];
    int replayed_count;
} stage;

static void start(void *state, const pg_setup *setup) {
    (void)setup;
    *(stage *)state = (stage){0};
    lessons_prepare();
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    stage *show = state;
    double from = show->time, to = from + step->dt;
    int turn = step->pressed['E'] - step->pressed['Q'];
    show->time = to;
    if (turn || to > LESSON_SECONDS - 1e-6) {
        /* Left to itself it goes on to the next lesson; in a player's hands, it repeats. */
        int next = show->lesson + (turn ? turn : step->demo);
        *show = (stage){(next + LESSON_COUNT) % LESSON_COUNT,
                        .time = turn ? 0 : most(0, to - LESSON_SECONDS)};
        rows[0].events |= JIB_EVENT_CUT | JIB_EVENT_SKIP_SHOTS | JIB_EVENT_ZOOM;
        rows[0].zoom = 1;
    } else if (lessons[show->lesson].direct) {
        lessons[show->lesson].direct(from, to, &rows[0]);
    }
}

static jib_target actor_in(const lesson *now, int player, double time) {
    const mark *path = now->paths[player];
    jib_target actor = {.size = ACTOR_SIZE, .facing = 1, .grounded = true};
    jib_vec2 feet = vec(path[0].x, path[0].y);
    for (int i = 1; i < MOST_MARKS && path[i].time > 0 && time >= path[i - 1].time; i++) {
        const mark *from = &path[i - 1], *to = &path[i];
        double done = least(1, (time - from->time) / (to->time - from->time));
        feet = vec(mix(from->x, to->x, done),
                   mix(from->y, to->y, done) - 4 * to->jump * done * (1 - done));
        actor.input.x = done < 1 ? (to->x > from->x) - (to->x < from->x) : 0;
        actor.facing = to->x == from->x ? actor.facing : to->x > from->x ? 1 : -1;
        actor.grounded = done == 1 || (to->jump == 0 && to->y == from->y);
    }
    actor.position = vec(now->site + feet.x, feet.y - ACTOR_SIZE.y / 2);
    return actor;
}

/* Half a turn over the top and back, resting at the start and the end. */
static jib_vec2 sweeping_aim(double time) {
    double angle = acos(-1) * clamp(1.1 - fabs(time - 2.4) / 1.3, 0, 1);
    return within(time, 0.4, 4.3) ? vec(cos(angle), -sin(angle)) : vec(0, 0);
}

static void subject(const void *state, pg_subject *subject) {
    const stage *show = state;
    const lesson *now = &lessons[show->lesson];
    jib_target *first = &subject->targets[0];
    for (int i = 0; i < PG_MAX_PLAYERS && now->paths[i][1].time > 0; i++)
        subject->targets[subject->target_count++] = actor_in(now, i, show->time);
    first->position = vec_add(first->position, show->pushed);
    if (now->aims) {
        first->input = sweeping_aim(show->time);
        first->facing = first->input.x < 0 ? -1 : 1;
    }
    if (show->replayed_count > 0) {
        memcpy(subject->targets, show->replayed, sizeof show->replayed);
        subject->target_count = show->replayed_count;
    }
    subject->level = lesson_level;
    subject->bounds = now->bounds;
    snprintf(subject->status, sizeof subject->status, "%s", show->replayed_count ? "" : now->name);
}

/* A trace does not say which lesson it is of, so the stage stays bare. */
static void place(void *state, const jib_scene *bodies, double dt) {
    stage *show = state;
    show->time += dt;
    show->replayed_count = (int)least(bodies->target_count, PG_MAX_PLAYERS);
    memcpy(show->replayed, bodies->targets, show->replayed_count * sizeof *show->replayed);
}

static void obey(void *state, int player, const jib_camera *camera) {
    stage *show = state;
    jib_scroll scroll = jib_camera_scroll(camera);
    (void)player;
    if (scroll.pushed)
        show->pushed =
            vec_sub(scroll.target, actor_in(&lessons[show->lesson], 0, show->time).position);
}

static void draw_landscape(const pg_canvas *canvas) {
    jib_rect seen = pg_visible(canvas);
    pg_clear(canvas, SKY);
    int last = (int)ceil(rect_max(seen).x / PINE_SPACING);
    for (int i = (int)floor(seen.x / PINE_SPACING) - 1; i <= last; i++) {
        double x = (i + 0.5 * pg_hash(i, 0, 50)) * PINE_SPACING;
        double height = 70 + 70 * pg_hash(i, 0, 51);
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
    if (rect_has_area(bounds))
        pg_rect(canvas, (jib_rect){bounds.x, bounds.y, 20, -bounds.y}, 0x6f6888ff);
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

static void draw(const void *state, const pg_canvas *canvas) {
    const stage *show = state;
    pg_subject cast = {0};
    subject(state, &cast);
    draw_landscape(canvas);
    draw_set(&lessons[show->lesson], canvas);
    for (int i = cast.target_count - 1; i >= 0; i--)
        draw_actor(show, &cast.targets[i], i, canvas);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    (void)state;
    paint_fox(pixels, (int)(id / ART_KINDS));
}

const pg_scene pg_scene_techniques = {
    .name = "techniques",
    .about = "the scripted movements of the manual's animations, under any rig",
    .preset = "smooth",
    .help = (const pg_help[]){{"E Q", "next, previous"}, {0}},
    .state_size = sizeof(stage),
    .max_players = 1,
    .demo_seconds = LESSON_COUNT * LESSON_SECONDS,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
    .paint = paint,
};

#include "moves.h"

#include "angle.h"

static bool reached(double time, double from, double to) {
    return from < time && time <= to;
}

static bool lands(double from, double to) {
    return reached(1.7, from, to) || reached(3.9, from, to);
}

void zoom_on_landing(const lesson *now, double from, double to, jib_trace_row *row) {
    (void)now;
    if (lands(from, to) || reached(2.3, from, to) || reached(4.4, from, to)) {
        row->events |= JIB_EVENT_ZOOM | (lands(from, to) ? JIB_EVENT_KICK : 0);
        row->zoom = lands(from, to) ? 1.6 : 1;
        row->kick = vec(0, 24);
    }
}

void punch_on_landing(const lesson *now, double from, double to, jib_trace_row *row) {
    (void)now;
    row->events |= lands(from, to) ? JIB_EVENT_PUNCH : 0;
    row->punch = 0.3;
}

void shake_the_ground(const lesson *now, double from, double to, jib_trace_row *row) {
    (void)now;
    row->events |= reached(1.2, from, to) || reached(3, from, to) ? JIB_EVENT_RUMBLE : 0;
    row->rumble = to < 3 ? 0.8 : 0;
}

static void play(const jib_shot *shots, int count, jib_trace_row *row) {
    row->events |= JIB_EVENT_SHOTS;
    for (int i = 0; i < count; i++)
        row->shots[i] = shots[i];
    row->shot_count = count;
    row->shot_return = 1;
}

void show_the_flag(const lesson *now, double from, double to, jib_trace_row *row) {
    (void)now;
    if (reached(1.1, from, to))
        play(&(jib_shot){{640, -130}, .zoom = 1.5, .travel = 1, .hold = 0.9}, 1, row);
}

void chase_the_thief(const lesson *now, double from, double to, jib_trace_row *row) {
    jib_vec2 thief = lesson_actor(now, 1, to).position;
    if (reached(0.5, from, to))
        play(&(jib_shot){thief, .zoom = 1.4, .travel = 0.9, .hold = 2.1, .rotation = 12}, 1, row);
    row->events |= JIB_EVENT_MOVE_SHOT;
    row->move_shot = 0;
    row->move_shot_to = thief;
}

void tour_the_flags(const lesson *now, double from, double to, jib_trace_row *row) {
    static const jib_shot tour[] = {{{300, -170}, .travel = 0.9},
                                    {{600, -40}, .travel = 0.8},
                                    {{900, -170}, .travel = 0.9, .hold = 0.5}};
    (void)now;
    if (reached(0.4, from, to))
        play(tour, COUNT_OF(tour), row);
}

/* The second flick is caught as it glides. */
int flick_and_catch(double time, jib_vec2 at[2]) {
    if (within(time, 0.2, 0.8))
        at[0] = vec(200 - 1200 * pow(most(0, time - 0.4), 2), -60);
    else if (within(time, 2.4, 3))
        at[0] = vec(-200 + 1600 * pow(most(0, time - 2.6), 2), -60);
    else if (within(time, 3.2, 4.2))
        at[0] = vec(60, -60);
    else
        return 0;
    return 1;
}

int spread_and_twist(double time, jib_vec2 at[2]) {
    double share = clamp(1.15 - fabs(time - 2.5) / 1.5, 0, 1),
           eased = share * share * (3 - 2 * share);
    jib_vec2 middle = vec(90 - 100 * eased, -50 + 30 * eased),
             half = vec_scale(jib_turn(-25 * eased), 70 + 80 * eased);
    at[0] = vec_sub(middle, half);
    at[1] = vec_add(middle, half);
    return within(time, 0.3, 4.7) ? 2 : 0;
}

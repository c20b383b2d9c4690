/* How the camera moves: its speed, its roughness and its reversals. */
#include "report_frame.h"

#define TURN 1.0 /* screen px that the camera must go back to have reversed */
#define SMOOTHING                                                                                  \
    0.05 /* s; longer than a frame, so that the frames do not show in the roughness                \
          */

static bool reverses(jib_swing *swing, double position, double turn) {
    double moved = position - swing->furthest;
    int32_t direction = moved > 0 ? 1 : -1;
    if (direction != swing->direction && fabs(moved) <= turn)
        return false;
    bool reversed = direction == -swing->direction;
    *swing = (jib_swing){position, direction};
    return reversed;
}

static void count_reversals(jib_report *report, const frame *now) {
    const double position[] = {now->view.position.x, now->view.position.y};
    for (int axis = 0; axis < 2; axis++) {
        if (now->jumped)
            report->swings[axis] = (jib_swing){position[axis], 0};
        report->reversals += reverses(&report->swings[axis], position[axis], TURN / now->view.zoom);
    }
}

/* exp(-x), with the same bits everywhere: a search must take the same course on any platform. */
static double decay(double x) {
    static const double series[] = {1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1};
    return 1 / polynomial(series, COUNT_OF(series), x);
}

/* The felt velocity eases toward the camera's. This is the exact integral of its change, squared.
 */
static void measure_roughness(jib_report *report, jib_vec2 velocity, double dt) {
    jib_vec2 gap = report->dt > 0 ? vec_sub(report->felt_velocity, velocity) : vec(0, 0);
    double left = decay(dt / SMOOTHING);
    report->roughness.sum += vec_dot(gap, gap) * (1 - left * left) / (2 * SMOOTHING);
    report->roughness.seconds += dt;
    report->felt_velocity = vec_add_scaled(velocity, gap, left);
}

/* A move in no time is a jump, and has no speed. */
void jib_measure_motion(jib_report *report, const frame *now, jib_moment *moment) {
    jib_vec2 moved = vec_sub(now->view.position, report->last.camera);
    count_reversals(report, now);
    if (now->jumped || (now->dt == 0 && !vec_is_zero(moved)))
        report->dt = 0;
    report->rest.seconds += now->dt;
    if (now->jumped || now->dt == 0)
        return;
    jib_vec2 velocity = vec_scale(moved, 1 / now->dt);
    moment->speed = vec_length(velocity);
    if (report->dt > 0)
        moment->acceleration =
            vec_distance(velocity, report->velocity) / ((report->dt + now->dt) / 2);
    if (moment->speed * now->view.zoom < RESTING)
        report->rest.sum += now->dt;
    note_peak(&report->speed, moment->speed, moment->t);
    note_peak(&report->acceleration, moment->acceleration, report->last.t);
    measure_roughness(report, velocity, now->dt);
    report->velocity = velocity;
    report->dt = now->dt;
}

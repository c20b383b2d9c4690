#include "history.h"

#include <math.h>

extremes extremes_join(extremes a, extremes b) {
    return (extremes){b.low.y < a.low.y || isnan(a.low.y) ? b.low : a.low,
                      b.high.y > a.high.y || isnan(a.high.y) ? b.high : a.high};
}

static void extend(stretch *early, const stretch *late) {
    early->end = late->end;
    early->off_screen |= late->off_screen;
    early->jumps |= late->jumps;
    for (int i = 0; i < SERIES_COUNT; i++)
        early->of[i] = extremes_join(early->of[i], late->of[i]);
}

static stretch stretch_of(jib_moment at, bool jumps) {
    const double values[SERIES_COUNT] = {at.target.x, at.target.y,     at.camera.x,
                                         at.camera.y, at.trail,        at.seconds_ahead,
                                         at.speed,    at.acceleration, at.zoom};
    stretch one = {.first = at, .end = at.t, .off_screen = at.off_screen, .jumps = jumps};
    for (int i = 0; i < SERIES_COUNT; i++)
        one.of[i] = (extremes){{at.t, values[i]}, {at.t, values[i]}};
    return one;
}

static void halve(history *past) {
    stretch *to = past->stretches;
    for (const stretch *pair = past->stretches; pair < past->stretches + past->count; pair += 2) {
        stretch joined = pair[0];
        extend(&joined, &pair[1]);
        *to++ = joined;
    }
    past->count /= 2;
    past->doublings++;
}

void history_add(history *past, jib_moment moment, bool jumps) {
    stretch one = stretch_of(moment, jumps);
    if (past->rows++ % (INT64_C(1) << past->doublings) != 0) {
        extend(&past->stretches[past->count - 1], &one);
        return;
    }
    if (past->count == MOST_STRETCHES)
        halve(past);
    past->stretches[past->count++] = one;
}

extremes history_extremes(const history *past, series which) {
    extremes all = {{0, NAN}, {0, NAN}};
    for (int32_t i = 0; i < past->count; i++)
        all = extremes_join(all, past->stretches[i].of[which]);
    return all;
}

/* Adding up the aim's offset from the target. */
#include "aim.h"

static double cue_pull(const jib_cue *cue, double distance) {
    if (distance <= cue->inner_radius)
        return cue->weight;
    double depth = (cue->outer_radius - distance) / (cue->outer_radius - cue->inner_radius);
    return cue->weight * depth * depth * (3 - 2 * depth);
}

JIB_INLINE jib_vec2 way_to(const jib_cue *cue, const inputs *in, jib_vec2 target) {
    return vec_sub(nearest_copy(cue->position, target, in->settings.wrap), target);
}

/* Where cues overlap and pull more than fully, they share the aim. */
static jib_vec2 pulled_by_cues(const inputs *in, const jib_level *level, jib_vec2 target,
                               jib_vec2 offset) {
    jib_vec2 shift = {0, 0};
    double total = 0;
    for (int32_t i = 0; i < level->cue_count; i++) {
        const jib_cue *cue = &level->cues[i];
        jib_vec2 to_cue = way_to(cue, in, target);
        if (vec_dot(to_cue, to_cue) < cue->outer_radius * cue->outer_radius) {
            double pull = cue_pull(cue, vec_length(to_cue));
            shift = vec_add_scaled(shift, vec_sub(to_cue, offset), pull);
            total += pull;
        }
    }
    return vec_add_scaled(offset, shift, total > 1 ? 1 / total : 1);
}

jib_vec2 jib_pulled_offset(const inputs *in, const jib_level *level, jib_vec2 target,
                           jib_vec2 offset) {
    if (level->cue_count > 0)
        offset = pulled_by_cues(in, level, target, offset);
    if (in->places.zone >= 0) {
        jib_vec2 to_anchor = vec_sub(vec_sub(in->places.anchor, target), offset);
        offset = vec_add(offset, vec_mul(to_anchor, in->places.anchor_weight));
    }
    return offset;
}

double jib_cue_curve(const inputs *in, const jib_level *level, double zoom, double time_left,
                     double until) {
    ramp path = in->targets.subject.path;
    jib_vec2 target = ramp_at(path, time_left);
    double speed = vec_length(path.rate), travel = speed * (time_left - until), sharpest = 0;
    for (int32_t i = 0; i < level->cue_count; i++) {
        const jib_cue *cue = &level->cues[i];
        jib_vec2 to_cue = way_to(cue, in, target);
        double reach = cue->outer_radius + travel, band = cue->outer_radius - cue->inner_radius;
        if (vec_dot(to_cue, to_cue) < reach * reach) /* the pull bends most at the outer radius */
            sharpest = most(sharpest, 6 * cue->weight * cue->outer_radius / (band * band));
    }
    return sharpest * speed * speed * zoom;
}

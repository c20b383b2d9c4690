/* Shake and kicks, which change only what is drawn. */
#ifndef JIB_SHAKE_H
#define JIB_SHAKE_H

#include "../follow/inputs.h"

void jib_add_trauma(struct jib_shake *s, double trauma);
void jib_add_kick(struct jib_shake *s, const inputs *in, double distance, jib_vec2 impulse);
void jib_advance_shake(struct jib_shake *s, const inputs *in, double dt);

/* Works out how the view is drawn, within its place. */
void jib_place_shake(struct jib_shake *s, const inputs *in, const outline *o, jib_pose shown,
                     double clock);
void jib_shake_view(const struct jib_shake *s, const inputs *in, jib_view *view);

JIB_INLINE bool is_shaking(const struct jib_shake *s) {
    return s->trauma > 0 || !vec_is_zero(s->kick) || !vec_is_zero(s->kick_velocity);
}

#endif

/* Shake, sway, kicks and punches, which change only what is drawn. */
#ifndef JIB_SHAKE_H
#define JIB_SHAKE_H

#include "../follow/inputs.h"

void jib_add_trauma(struct jib_shake *s, double trauma);
void jib_add_kick(struct jib_shake *s, const inputs *in, double distance, jib_vec2 impulse);
void jib_add_punch(struct jib_shake *s, const inputs *in, double amount);
void jib_add_timed_shake(struct jib_shake *s, double pixels, double seconds);
void jib_set_rumble(struct jib_shake *s, double trauma);
void jib_clear_shake(struct jib_shake *s);
void jib_advance_shake(struct jib_shake *s, const inputs *in, double dt);

/* Works out how the view is drawn, within its place. */
void jib_place_shake(struct jib_shake *s, const inputs *in, const outline *o, jib_pose shown,
                     double clock);
void jib_shake_view(const struct jib_shake *s, const inputs *in, jib_view *view);

/* Screen px: the strongest of the timed shakes. */
double jib_timed_shake_size(const struct jib_shake *s);

JIB_INLINE bool is_shaking(const struct jib_shake *s, const jib_rig *rig) {
    return s->trauma > 0 || jib_timed_shake_size(s) > 0 || !vec_is_zero(s->kick) ||
           !vec_is_zero(s->kick_velocity) || s->punch != 0 || s->punch_velocity != 0 ||
           !vec_is_zero(s->sway) || !vec_is_zero(rig->shake.sway);
}

#endif

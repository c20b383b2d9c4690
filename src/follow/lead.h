/* The lead: an offset that looks ahead of the target. */
#ifndef JIB_LEAD_H
#define JIB_LEAD_H

#include "approach.h"

approach jib_plan_lead(struct jib_lead *lead, const inputs *in, double zoom, step_limit *limit);
void jib_advance_lead(struct jib_lead *lead, const inputs *in, approach plan, double zoom,
                      double seconds);

JIB_INLINE void cut_lead(struct jib_lead *lead) {
    *lead = (struct jib_lead){0};
}

#endif

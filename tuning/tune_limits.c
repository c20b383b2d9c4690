#include "tune.h"

void jib_limits_add(jib_limits *limits, jib_limit limit) {
    jib_limit *same = limits->at, *end = limits->at + limits->count;
    while (same < end && (same->figure != limit.figure || same->sign != limit.sign))
        same++;
    if (same == end)
        limits->at[limits->count++] = limit;
    else if (limit.sign * limit.value < limit.sign * same->value)
        *same = limit;
}

bool jib_limit_holds(jib_limit limit, const jib_report *report) {
    return limit.sign * jib_report_figure(report, limit.figure).value <= limit.sign * limit.value;
}

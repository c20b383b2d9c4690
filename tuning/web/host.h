/* What the studio's worker may call, beside all of playground/web/web.h, whose rules these keep. */
#ifndef JIB_TUNING_WEB_HOST_H
#define JIB_TUNING_WEB_HOST_H

#include <stdbool.h>
#include <stddef.h>

#pragma GCC visibility push(default)

/* These two build up the request for the next web_tune(). */
void web_tune_limit(int figure, int sign, double value);
bool web_tune_hold(const char *name);

/* Each answers with the rig that it found, its changes from `rig`, and its figures. The view is
 * for a trace that gives none, or zeros. */
const char *web_tune(const char *trace, size_t size, const char *name, const char *rig);
const char *web_fit(const char *trace, size_t size, const char *name, const char *rig, double width,
                    double height, bool corner);

#pragma GCC visibility pop

#ifdef __wasm__
__attribute__((import_module("worker"), import_name("progress")))
#endif
void web_show_progress(double share);

#endif

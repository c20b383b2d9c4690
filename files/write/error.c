#include <inttypes.h>
#include <stdarg.h>

#include "jib/files.h"

/* A file's own text is quoted in messages, and must not drive a terminal. */
static void blot_controls(char *text) {
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            *text = '?';
}

static void compose(jib_file_error *error) {
    char line[24] = "";
    if (error->line > 0)
        snprintf(line, sizeof line, ":%" PRId64, error->line);
    blot_controls(error->file);
    blot_controls(error->place);
    blot_controls(error->cause);
    snprintf(error->text, sizeof error->text, "%s%s: %s%s%s", error->file, line, error->place,
             error->place[0] ? ": " : "", error->cause);
}

bool jib_file_fail(jib_file_error *error, const char *file, int64_t line, const char *place,
                   const char *format, ...) {
    jib_file_error made = {.line = line}; /* the arguments may point into `error` */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.cause, sizeof made.cause, format, arguments);
    va_end(arguments);
    snprintf(made.file, sizeof made.file, "%s", file);
    snprintf(made.place, sizeof made.place, "%s", place ? place : "");
    compose(&made);
    if (error)
        *error = made;
    return false;
}

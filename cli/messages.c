#include <stdarg.h>

#include "cli.h"

void cli_warn(const char *format, ...) {
    fflush(stdout);
    fputs("jib: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

/* Decimal numbers to and from text, exactly and in any locale. */
#ifndef JIB_FILES_NUMBER_H
#define JIB_FILES_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct jib_number_text {
    char text[32];
} jib_number_text;

/* All `size` bytes must be one finite number, such as -1.5e3, with `point` before its fraction. */
bool jib_number_parse(const char *text, size_t size, char point, double *value);

/* A short text that reads back as `value`. */
jib_number_text jib_number_format(double value);

#endif

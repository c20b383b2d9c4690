#include "number.h"

#include <locale.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TRUE_MINUS "\xe2\x88\x92" /* U+2212, which .NET prints in some locales */
enum { LONGEST_NUMBER = 400 };

/* strtod wants the locale's own point, and would also take "nan", hex and leading spaces. */
static bool respell(const char *text, size_t size, char point, char *to) {
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        if ((c >= '0' && c <= '9') || c == '-' || c == '+' || c == 'e' || c == 'E') {
            *to++ = c;
        } else if (size - i >= 3 && memcmp(text + i, TRUE_MINUS, 3) == 0) {
            *to++ = '-';
            i += 2;
        } else if (c == point) {
            for (const char *local = localeconv()->decimal_point; *local; local++)
                *to++ = *local;
            point = '0'; /* a second one is refused */
        } else {
            return false;
        }
    }
    *to = '\0';
    return true;
}

/* Most of a map is small whole numbers, for which strtod() takes ten times as long. */
static bool parse_digits(const char *text, size_t size, double *value) {
    enum { EXACT_DIGITS = 15 };
    int64_t whole = 0;
    if (size == 0 || size > EXACT_DIGITS)
        return false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] < '0' || text[i] > '9')
            return false;
        whole = 10 * whole + (text[i] - '0');
    }
    *value = (double)whole;
    return true;
}

bool jib_number_parse(const char *text, size_t size, char point, double *value) {
    if (parse_digits(text, size, value))
        return true;
    char local[LONGEST_NUMBER + 16];
    if (size == 0 || size > LONGEST_NUMBER || !respell(text, size, point, local))
        return false;
    char *end;
    double parsed = strtod(local, &end);
    if (*end || !isfinite(parsed))
        return false;
    *value = parsed;
    return true;
}

jib_number_text jib_number_format(double value) {
    jib_number_text number;
    if (fabs(value) < 1e15 && value == floor(value) && (value != 0 || !signbit(value))) {
        snprintf(number.text, sizeof number.text, "%lld",
                 (long long)value); /* as below, but sooner */
        return number;
    }
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value);
        if (digits == 17 || strtod(number.text, NULL) == value)
            break;
    }
    const char *local = localeconv()->decimal_point;
    char *point = strstr(number.text, local);
    if (point) {
        const char *fraction = point + strlen(local);
        *point = '.';
        memmove(point + 1, fraction, strlen(fraction) + 1);
    }
    return number;
}

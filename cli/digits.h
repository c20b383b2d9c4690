/* Numbers to and from text, several times faster than the C library, through C++'s <charconv>. */
#ifndef JIB_CLI_DIGITS_H
#define JIB_CLI_DIGITS_H

#include <jib/files.h>

JIB_BEGIN_C

enum { CLI_MOST_DIGITS = 32 };

/* Writes the fewest digits that read back as `value`, with no NUL, and returns their end. */
char *cli_put_number(char *to, double value);

jib_decimal_parser cli_parse_number;

JIB_END_C
#endif

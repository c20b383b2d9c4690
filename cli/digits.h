/* Numbers to text several times faster than printf, through C++'s <charconv>. */
#ifndef JIB_CLI_DIGITS_H
#define JIB_CLI_DIGITS_H

#include <jib/types.h>

JIB_BEGIN_C

enum { CLI_MOST_DIGITS = 32 };

/* Writes the fewest digits that read back as `value`, with no NUL, and returns their end. */
char *cli_put_number(char *to, double value);

JIB_END_C
#endif

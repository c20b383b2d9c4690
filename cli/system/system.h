/* What differs between Windows and the other systems. Paths are UTF-8. A call that fails sets
 * errno. */
#ifndef JIB_CLI_SYSTEM_H
#define JIB_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { CLI_PATH_BYTES = 4096 };

typedef struct cli_file {
    bool exists;
    bool regular;           /* not a folder, a pipe or a device */
    uint64_t device, index; /* the same through every path to one regular file */
} cli_file;

/* Makes the standard streams carry the same bytes on every system. */
void cli_system_begin(void);

/* A NULL path is standard input. */
cli_file cli_file_at(const char *path);

/* Follows links to a file that exists. Fails unless it may be written. */
bool cli_resolve_writable(const char *path, char resolved[CLI_PATH_BYTES]);

/* Makes a new file to write, with the permissions of `like` if that exists. */
FILE *cli_create(const char *path, const char *like);

bool cli_replace(const char *from, const char *to);

/* Safe in a signal's handler. */
void cli_remove(const char *path);

long cli_process_id(void);

#endif

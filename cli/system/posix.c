#include "system.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(PATH_MAX <= CLI_PATH_BYTES, "realpath() writes up to PATH_MAX bytes");

void cli_system_begin(void) {
}

cli_file cli_file_at(const char *path) {
    struct stat facts;
    if ((path ? stat(path, &facts) : fstat(STDIN_FILENO, &facts)) != 0)
        return (cli_file){0};
    return (cli_file){true, S_ISREG(facts.st_mode), (uint64_t)facts.st_dev, facts.st_ino};
}

bool cli_resolve_writable(const char *path, char resolved[CLI_PATH_BYTES]) {
    return access(path, W_OK) == 0 && realpath(path, resolved);
}

FILE *cli_create(const char *path, const char *like) {
    struct stat old;
    FILE *stream = fopen(path, "wbx");
    if (stream && stat(like, &old) == 0)
        chmod(path, old.st_mode);
    return stream;
}

bool cli_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void cli_remove(const char *path) {
    unlink(path);
}

long cli_process_id(void) {
    return getpid();
}

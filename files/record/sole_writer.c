#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): -std=c11 would hide flock()
#endif
#include "sole_writer.h"

#include <errno.h>
#include <stdlib.h>

#include "../write/path.h"

static FILE *unbuffered(FILE *stream) {
    if (stream)
        setvbuf(stream, NULL, _IONBF, 0);
    return stream;
}

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <windows.h>

FILE *jib_sole_open(const char *path) {
    jib_wide_path wide = jib_path_widen(path);
    return unbuffered(_wfsopen(wide.text, L"abN", _SH_DENYWR));
}

bool jib_sole_truncate(FILE *stream, int64_t size) {
    return _chsize_s(_fileno(stream), size) == 0;
}

bool jib_sole_rename(const char *from, const char *to) {
    jib_wide_path wide_from = jib_path_widen(from), wide_to = jib_path_widen(to);
    errno = EACCES; /* most often, another program has it open */
    return MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING);
}

char *jib_sole_link_target(const char *path) {
    (void)path;
    return NULL;
}
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lock is then shared, as .NET takes a shared one to read. Some disks have no locks at all. */
static bool lock_writers_out(int file) {
    struct stat facts;
    if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode))
        return true;
    if (flock(file, LOCK_EX | LOCK_NB) != 0)
        return errno != EWOULDBLOCK;
    flock(file, LOCK_SH | LOCK_NB);
    return true;
}

FILE *jib_sole_open(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    FILE *stream = file >= 0 && lock_writers_out(file) ? fdopen(file, "ab") : NULL;
    if (!stream && file >= 0) {
        close(file);
        errno = EBUSY;
    }
    return unbuffered(stream);
}

bool jib_sole_truncate(FILE *stream, int64_t size) {
    return ftruncate(fileno(stream), (off_t)size) == 0;
}

bool jib_sole_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

char *jib_sole_link_target(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode) ? realpath(path, NULL) : NULL;
}
#endif

#include "path.h"

#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>

typedef struct wide_path {
    WCHAR text[4096];
} wide_path;

/* What is not UTF-8 is in the system's code page, as main()'s arguments are. */
static wide_path widen(const char *path) {
    wide_path wide;
    int room = ARRAYSIZE(wide.text);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, room) &&
        !MultiByteToWideChar(CP_ACP, 0, path, -1, wide.text, room))
        wide.text[0] = 0;
    return wide;
}

FILE *jib_path_open(const char *path) {
    wide_path wide = widen(path);
    return _wfopen(wide.text, L"rb");
}

FILE *jib_path_create(const char *path) {
    wide_path wide = widen(path);
    return _wfopen(wide.text, L"wb");
}

int64_t jib_path_size(const char *path) {
    wide_path wide = widen(path);
    struct _stat64 facts;
    return _wstat64(wide.text, &facts) == 0 && facts.st_mode & _S_IFREG ? facts.st_size : -1;
}
#else
FILE *jib_path_open(const char *path) {
    return fopen(path, "rb");
}

FILE *jib_path_create(const char *path) {
    return fopen(path, "wb");
}

int64_t jib_path_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : -1;
}
#endif

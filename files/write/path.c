#include "path.h"

#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>

jib_wide_path jib_path_widen(const char *path) {
    jib_wide_path wide;
    int room = ARRAYSIZE(wide.text);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, room) &&
        !MultiByteToWideChar(CP_ACP, 0, path, -1, wide.text, room))
        wide.text[0] = 0;
    return wide;
}

FILE *jib_path_open(const char *path) {
    jib_wide_path wide = jib_path_widen(path);
    return _wfopen(wide.text, L"rb");
}

int64_t jib_path_size(const char *path) {
    jib_wide_path wide = jib_path_widen(path);
    struct _stat64 facts;
    return _wstat64(wide.text, &facts) == 0 && facts.st_mode & _S_IFREG ? facts.st_size : -1;
}
#else
FILE *jib_path_open(const char *path) {
    return fopen(path, "rb");
}

int64_t jib_path_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : -1;
}
#endif

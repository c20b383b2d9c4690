#include "disk.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dirent.h>
#include <unistd.h>
#endif

#include "path.h"
#include "text.h"

bool jib_disk_has_file(const char *path) {
    return jib_path_size(path) >= 0;
}

char *jib_disk_read(const char *path, size_t *size, jib_file_error *error) {
    int64_t known = jib_path_size(path);
    if (known > 0 && !jib_size_fits((uint64_t)known, JIB_MAP_MAX_FILE_BYTES, path, error))
        return NULL;
    return jib_read_file(path, JIB_MAP_MAX_FILE_BYTES, size, error);
}

bool jib_disk_read_start(const char *path, void *bytes, size_t size) {
    FILE *file = jib_path_open(path);
    bool read = file && fread(bytes, size, 1, file) == 1;
    if (file)
        fclose(file);
    return read;
}

#ifdef _WIN32
void jib_disk_list(const char *folder, void (*visit)(void *context, const char *name),
                   void *context) {
    char text[4096];
    WIN32_FIND_DATAW found;
    snprintf(text, sizeof text, "%s*", folder);
    jib_wide_path pattern = jib_path_widen(text);
    HANDLE search = FindFirstFileW(pattern.text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, text, sizeof text, NULL, NULL))
            visit(context, text);
    } while (FindNextFileW(search, &found));
    FindClose(search);
}

void jib_disk_current_folder(char *folder, size_t capacity) {
    jib_wide_path wide = {{0}};
    GetCurrentDirectoryW(ARRAYSIZE(wide.text), wide.text);
    if (!WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, folder, (int)capacity, NULL, NULL))
        folder[0] = '\0';
}
#else
void jib_disk_list(const char *folder, void (*visit)(void *context, const char *name),
                   void *context) {
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        visit(context, entry->d_name);
    closedir(listing);
}

void jib_disk_current_folder(char *folder, size_t capacity) {
    if (!getcwd(folder, capacity))
        folder[0] = '\0';
}
#endif

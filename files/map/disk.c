#include "disk.h"

#include <sys/stat.h>

#include "text.h"

bool jib_disk_has_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && (facts.st_mode & S_IFMT) == S_IFREG;
}

uint64_t jib_disk_size(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (uint64_t)facts.st_size : 0;
}

char *jib_disk_read(const char *path, size_t *size, jib_file_error *error) {
    return jib_read_file(path, JIB_MAP_MAX_FILE_BYTES, size, error);
}

bool jib_disk_read_start(const char *path, void *bytes, size_t size) {
    FILE *file = fopen(path, "rb");
    bool read = file && fread(bytes, size, 1, file) == 1;
    if (file)
        fclose(file);
    return read;
}

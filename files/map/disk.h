/* All that loading a map asks of the file system. */
#ifndef JIB_MAP_DISK_H
#define JIB_MAP_DISK_H

#include "jib/map.h"

bool jib_disk_has_file(const char *path);

/* A whole file, with a NUL after it, for the caller to free. */
char *jib_disk_read(const char *path, size_t *size, jib_file_error *error);

/* Calls `visit`, which must return, with each name in a folder. `folder` is "", or ends in a slash.
 */
void jib_disk_list(const char *folder, void (*visit)(void *context, const char *name),
                   void *context);

/* False unless the file has that many bytes. */
bool jib_disk_read_start(const char *path, void *bytes, size_t size);

/* Empty if there is none, or it does not fit. */
void jib_disk_current_folder(char *folder, size_t capacity);

#endif

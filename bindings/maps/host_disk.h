#ifndef JIB_HOST_DISK_H
#define JIB_HOST_DISK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Files that the system cannot open, such as those in an archive. They hide the disk's. What a call
 * returns need last only until the next call. */
typedef struct jib_loader_host {
    bool (*has)(const char *path);
    const char *(*read)(const char *path, size_t *size);    /* NULL on failure */
    const char *(*name)(const char *folder, int32_t index); /* from 0, until it gives NULL */
} jib_loader_host;

/* This thread's maps read through `host` from now on; NULL leaves only the disk. */
void jib_loader_set_host(const jib_loader_host *host);

#endif

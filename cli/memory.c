#include "cli.h"

void *cli_resize(void *items, size_t count, size_t item_size) {
    items = realloc(items, (count ? count : 1) * item_size);
    if (!items)
        cli_fail("out of memory");
    return items;
}

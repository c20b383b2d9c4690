/* What `jib export` prints, all of it from the parameter table. */
#ifndef JIB_CLI_EXPORT_H
#define JIB_CLI_EXPORT_H

#include "cli.h"
#include "rig_write.h"

/* With a `name`, as the definition of a constant. */
void print_initialiser(const jib_rig *rig, const char *name);
void print_schema(void);
void print_reference(void);
void print_tiled_classes(void);

#endif

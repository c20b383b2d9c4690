/* jib/record.h and jib/level_file.h as one file, for a build without CMake. It needs only the
 * library, its headers and jsmn.h, and of the C library no more than snprintf(), strtod() and
 * string.h:
 *
 *     cc -Iinclude -I.deps/jsmn -c files/standalone.c */
// NOLINTBEGIN(bugprone-suspicious-include)
#include "level/fields.c"
#include "level/level_read.c"
#include "level/level_write.c"
#include "level/rig_members.c"
#include "level/tokens.c"
#include "level/units.c"
#include "record/recorder.c"
#include "replay/columns.c"
#include "write/error.c"
#include "write/number.c"
#include "write/rig_write.c"
#include "write/sink.c"
#include "write/trace_lines.c"
// NOLINTEND(bugprone-suspicious-include)

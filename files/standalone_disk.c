/* The jib_trace_file of jib/files.h as one file, to build beside standalone.c where there is a
 * disk. */
// NOLINTBEGIN(bugprone-suspicious-include)
#include "record/sole_writer.c" /* first, as it asks the C library for more than C11 */

#include "record/old_runs.c"
#include "record/trace_file.c"
#include "write/path.c"
// NOLINTEND(bugprone-suspicious-include)

#include "old_runs.h"

#include <stdio.h>
#include <string.h>

#define RECORDING_HEADER "t,x,y,width," /* how every release's recordings begin */

enum { OLD_RUNS = 5, RUN_PATH_BYTES = 4096 };

typedef enum run_kind { RUN_NONE, RUN_RECORDING, RUN_OTHER_FILE, RUN_IN_USE } run_kind;

typedef struct run_path {
    char text[RUN_PATH_BYTES + 16];
} run_path;

static run_kind kind_of_run(const char *path) {
    char start[sizeof RECORDING_HEADER] = "";
    int32_t size = jib_old_run_peek(path, start, (int32_t)sizeof start - 1);
    if (size <= 0)
        return size < 0 ? RUN_IN_USE : RUN_NONE;
    return strcmp(start, RECORDING_HEADER) == 0 ? RUN_RECORDING : RUN_OTHER_FILE;
}

/* The number goes before the extension, so that the file opens as it did. 0 is the path itself. */
static run_path numbered_run(const char *path, int number) {
    const char *dot = strrchr(path, '.');
    dot = dot && !strpbrk(dot, "/\\") ? dot : strchr(path, '\0');
    run_path made;
    if (number == 0)
        snprintf(made.text, sizeof made.text, "%s", path);
    else
        snprintf(made.text, sizeof made.text, "%.*s.%d%s", (int)(dot - path), path, number, dot);
    return made;
}

/* The numbers that recordings move through, up to the first that is free. Other files keep theirs.
 */
static int list_run_numbers(const char *path, int numbers[OLD_RUNS + 1]) {
    int count = 1;
    numbers[0] = 0;
    for (int number = 1; number <= OLD_RUNS; number++) {
        run_path old = numbered_run(path, number);
        run_kind kind = kind_of_run(old.text);
        if (kind == RUN_NONE || kind == RUN_RECORDING)
            numbers[count++] = number;
        if (kind == RUN_NONE)
            break;
    }
    return count;
}

static bool shift_runs(const char *path, jib_file_error *error) {
    int numbers[OLD_RUNS + 1], count = list_run_numbers(path, numbers);
    if (count == 1)
        return jib_file_fail(error, path, 0, NULL,
                             "cannot keep this recording, because other files already have the "
                             "names for its numbered copies");
    for (int i = count - 1; i > 0; i--) {
        run_path from = numbered_run(path, numbers[i - 1]), to = numbered_run(path, numbers[i]);
        if (!jib_old_run_move(from.text, to.text))
            return jib_file_fail(error, from.text, 0, NULL, "cannot keep this recording as %s",
                                 to.text);
    }
    return true;
}

bool jib_keep_old_run(const char *path, jib_file_error *error) {
    if (strlen(path) >= RUN_PATH_BYTES)
        return jib_file_fail(error, path, 0, NULL, "cannot write: the path is too long");
    switch (kind_of_run(path)) {
    case RUN_NONE:
        break;
    case RUN_RECORDING:
        return shift_runs(path, error);
    case RUN_OTHER_FILE:
        return jib_file_fail(error, path, 0, NULL,
                             "is not a recording, so it is not replaced; give another path");
    case RUN_IN_USE:
        return jib_file_fail(error, path, 0, NULL,
                             "cannot write: another camera is recording to it, or it is locked or "
                             "read-only; stop that recording, or give another path");
    }
    return true;
}

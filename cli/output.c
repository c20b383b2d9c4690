#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli.h"

struct cli_output {
    char path[PATH_MAX];
    char draft[PATH_MAX + 32]; /* empty for a pipe or a device, which is written in place */
    FILE *stream;
    cli_output *next;
};

static cli_output *unfinished;
static struct stat *inputs;
static size_t input_count;

void cli_note_input(const char *path) {
    inputs = cli_resize(inputs, input_count + 1, sizeof *inputs);
    input_count += stat(path, &inputs[input_count]) == 0;
}

static void spare_inputs(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return;
    for (size_t i = 0; i < input_count; i++)
        if (inputs[i].st_dev == file.st_dev && inputs[i].st_ino == file.st_ino)
            cli_fail("%s: is an input, and would be overwritten", path);
}

static void remove_drafts(void) {
    for (cli_output *output = unfinished; output; output = output->next)
        if (output->draft[0])
            unlink(output->draft);
}

static void remove_drafts_and_die(int cause) {
    remove_drafts();
    raise(cause);
}

void cli_output_catch_signals(void) {
    struct sigaction once = {.sa_handler = remove_drafts_and_die, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
}

static _Noreturn void fail_to_write(const char *path) {
    cli_fail("%s: cannot write: %s", path, strerror(errno));
}

/* A file that is replaced keeps its permissions, and the links to it. */
static FILE *open_draft(cli_output *output, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fopen(path, "wb");
    if (exists && (access(path, W_OK) != 0 || !realpath(path, output->path)))
        return NULL;
    snprintf(output->draft, sizeof output->draft, "%s.%ld.part", output->path, (long)getpid());
    FILE *stream = fopen(output->draft, "wbx");
    if (stream && exists)
        chmod(output->draft, old.st_mode);
    return stream;
}

cli_output *cli_output_open(const char *path) {
    if (!*path || strlen(path) >= PATH_MAX)
        cli_fail("'%s' cannot be the name of an output file", path);
    spare_inputs(path);
    cli_output *output = cli_resize(NULL, 1, sizeof *output);
    *output = (cli_output){.next = unfinished};
    snprintf(output->path, sizeof output->path, "%s", path);
    output->stream = open_draft(output, path);
    if (!output->stream)
        fail_to_write(path);
    if (!unfinished)
        atexit(remove_drafts);
    return unfinished = output;
}

FILE *cli_output_stream(const cli_output *output) {
    return output->stream;
}

const char *cli_output_draft_path(const cli_output *output) {
    return output->draft[0] ? output->draft : output->path;
}

void cli_output_commit(cli_output *output) {
    spare_inputs(output->path); /* a trace names its map only once it is being read */
    bool failed = ferror(output->stream);
    if (fclose(output->stream) != 0 || failed ||
        (output->draft[0] && rename(output->draft, output->path) != 0))
        fail_to_write(output->path);
    cli_output **link = &unfinished;
    while (*link != output)
        link = &(*link)->next;
    *link = output->next;
    free(output);
}

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "system/system.h"

struct cli_output {
    char path[CLI_PATH_BYTES];
    char draft[CLI_PATH_BYTES + 32]; /* empty for a pipe or a device, which is written in place */
    FILE *stream;
    cli_output *next;
};

static cli_output *unfinished;
static cli_file *inputs;
static size_t input_count;

void cli_note_input(const char *path) {
    inputs = cli_resize(inputs, input_count + 1, sizeof *inputs);
    inputs[input_count] = cli_file_at(path);
    input_count += inputs[input_count].regular;
}

void cli_spare_inputs(const char *path) {
    cli_file file = cli_file_at(path);
    for (size_t i = 0; file.regular && i < input_count; i++)
        if (inputs[i].device == file.device && inputs[i].index == file.index)
            cli_fail("%s: is an input, and would be overwritten", path);
}

static void remove_drafts(void) {
    for (cli_output *output = unfinished; output; output = output->next)
        if (output->draft[0])
            cli_remove(output->draft); // NOLINT(bugprone-signal-handler): it is unlink()
}

static void remove_drafts_and_die(int cause) {
    remove_drafts();
    signal(cause, SIG_DFL);
    raise(cause);
}

void cli_output_catch_signals(void) {
    signal(SIGINT, remove_drafts_and_die);
    signal(SIGTERM, remove_drafts_and_die);
#ifdef SIGHUP
    if (signal(SIGHUP, remove_drafts_and_die) == SIG_IGN) /* as under nohup */
        signal(SIGHUP, SIG_IGN);
#endif
}

static _Noreturn void fail_to_write(const char *path) {
    cli_fail("%s: cannot write: %s", path, strerror(errno));
}

/* A file that is replaced keeps its permissions, and the links to it. */
static FILE *open_draft(cli_output *output, const char *path) {
    cli_file old = cli_file_at(path);
    if (old.exists && !old.regular)
        return fopen(path, "wb");
    if (old.exists && !cli_resolve_writable(path, output->path))
        return NULL;
    snprintf(output->draft, sizeof output->draft, "%s.%ld.part", output->path, cli_process_id());
    return cli_create(output->draft, output->path);
}

cli_output *cli_output_open(const char *path) {
    if (!*path || strlen(path) >= CLI_PATH_BYTES)
        cli_fail("'%s' cannot be the name of an output file", path);
    cli_spare_inputs(path);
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

static void close_stream(cli_output *output) {
    FILE *stream = output->stream;
    output->stream = NULL;
    bool failed = stream && ferror(stream);
    if ((stream && fclose(stream) != 0) || failed)
        fail_to_write(output->path);
}

const char *cli_output_draft_path(cli_output *output) {
    if (!output->draft[0])
        return output->path;
    close_stream(output); /* on Windows, SDL will not write to a file that is open */
    return output->draft;
}

void cli_output_commit(cli_output *output) {
    cli_spare_inputs(output->path); /* a trace names its map only once it is being read */
    close_stream(output);
    if (output->draft[0] && !cli_replace(output->draft, output->path))
        fail_to_write(output->path);
    cli_output **link = &unfinished;
    while (*link != output)
        link = &(*link)->next;
    *link = output->next;
    free(output);
}

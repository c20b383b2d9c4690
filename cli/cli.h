/* What the subcommands share. Bad input ends the program with a message, so nothing here returns an
 * error. */
#ifndef JIB_CLI_H
#define JIB_CLI_H

#include <stdlib.h>

#include <jib/files.h>
#include <jib/jib.h>

enum { CLI_EXIT_OVER_LIMIT = 1, CLI_EXIT_BAD_INPUT = 2 };

typedef struct cli_command {
    const char *name;
    const char *operands; /* "TRACE.csv", "[NAME]" or "" */
    const char *summary;  /* one line */
    const char *details;  /* ends its --help; may be NULL */
    int min_operands, max_operands;
    int (*run)(int argc, char **argv); /* argv[0] is the command's name */
} cli_command;

/* Prints "jib: " and the message to standard error. */
void cli_warn(const char *format, ...) JIB_PRINTF(1, 2);

/* Does so, drops unfinished output files, and exits. */
#define cli_fail(...) (cli_warn(__VA_ARGS__), exit(CLI_EXIT_BAD_INPUT))

/* realloc() for `count` items, which never returns NULL. */
void *cli_resize(void *items, size_t count, size_t item_size);

/* ---- Options ---- */

typedef struct cli_option cli_option;
struct cli_option {
    const char *name;  /* "view" */
    const char *value; /* "WxH"; NULL for a flag */
    const char *help;
    void (*take)(const cli_option *option, const char *text); /* stores into `to` */
    void *to;
};

/* Takes the options, which end with {0}, and answers --help. Returns the operands, which end with
 * NULL. */
char **cli_parse(const cli_command *command, const cli_option *options, int argc, char **argv);

/* Each fits cli_option.take; its comment gives the type at `to`. */
void cli_take_flag(const cli_option *option, const char *text);   /* bool */
void cli_take_text(const cli_option *option, const char *text);   /* const char * */
void cli_take_number(const cli_option *option, const char *text); /* double, not negative */
void cli_take_ratio(const cli_option *option, const char *text);  /* double, from N or N/M */
void cli_take_size(const cli_option *option, const char *text);   /* jib_vec2, from WxH */
void cli_take_point(const cli_option *option, const char *text);  /* jib_vec2, from X,Y */
void cli_take_rect(const cli_option *option, const char *text);   /* jib_rect, from X,Y,W,H */
void cli_take_rig(const cli_option *option, const char *text);    /* jib_rig */

/* Reads from 1 to `capacity` numbers with any of `separators` between them; returns how many. */
int cli_numbers(const cli_option *option, const char *text, const char *separators, double *numbers,
                int capacity);

/* ---- Rigs: a preset's name, or else a file's path ---- */

bool cli_is_preset(const char *name);
jib_rig cli_rig(const char *name_or_path);

/* A preset is adapted to the game, if any field of that is given. A file is taken as it is. */
jib_rig cli_rig_for(const char *name_or_path, const jib_game *game);
bool cli_game_is_given(const jib_game *game);

/* ---- Output files: written beside their path, and moved onto it only when whole ---- */

typedef struct cli_output cli_output;

/* Call for each file that is read: no output may then replace it. NULL is standard input. */
void cli_note_input(const char *path);

/* Fails if the path is one of those. */
void cli_spare_inputs(const char *path);

/* Open early, so that a bad path is refused before the work is done. */
cli_output *cli_output_open(const char *path);
FILE *cli_output_stream(const cli_output *output);

/* Removes unfinished files on Ctrl-C too. Not for a window, which takes that as a request to quit.
 */
void cli_output_catch_signals(void);

/* For a library that opens files by name, in place of the stream. */
const char *cli_output_draft_path(cli_output *output);

/* Frees `output`. One that is never committed is removed at exit. */
void cli_output_commit(cli_output *output);

#endif

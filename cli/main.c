#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "system/system.h"

#define COMMAND(name) extern const cli_command command_##name;
#include "commands.inc"
#undef COMMAND

static const cli_command *const commands[] = {
#define COMMAND(name) &command_##name,
#include "commands.inc"
    NULL};

static void print_usage(FILE *stream) {
    fputs("Usage: jib COMMAND [OPTION]...\nPlay with, replay and measure 2D game cameras.\n\n",
          stream);
    for (const cli_command *const *command = commands; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fputs("\n'jib COMMAND --help' lists a command's options; 'jib --version' gives the version.\n",
          stream);
}

static const cli_command *find_command(const char *name) {
    for (const cli_command *const *command = commands; *command; command++)
        if (strcmp(name, (*command)->name) == 0)
            return *command;
    cli_fail("'%s' is not a command; 'jib --help' lists them", name);
}

static int dispatch(int argc, char **argv) {
    bool help = !strcmp(argv[0], "--help") || !strcmp(argv[0], "-h") || !strcmp(argv[0], "help");
    if (help && argc > 1)
        return find_command(argv[1])->run(2, (char *[]){argv[1], "--help", NULL});
    if (help)
        print_usage(stdout);
    else if (strcmp(argv[0], "--version") == 0)
        printf("jib %s\n", jib_version());
    else
        return find_command(argv[0])->run(argc, argv);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    cli_system_begin();
    if (argc < 2) {
        print_usage(stderr);
        return CLI_EXIT_BAD_INPUT;
    }
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout))
        cli_fail("cannot write to standard output: %s", strerror(errno));
    return status;
}

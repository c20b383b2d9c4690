#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli.h"
#include "number.h"

enum { HELP_COLUMN = 24 };

static _Noreturn void show_help(const cli_command *command, const cli_option *options) {
    printf("Usage: jib %s%s%s [OPTION]...\n%s.\n\n", command->name, *command->operands ? " " : "",
           command->operands, command->summary);
    for (const cli_option *option = options; option->name; option++) {
        int width = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", option->help);
    }
    printf("%-*s show this help\n", HELP_COLUMN, "  --help");
    if (command->details)
        printf("\n%s\n", command->details);
    exit(EXIT_SUCCESS);
}

/* `word` is "--name" or "--name=value". */
static const cli_option *find_option(const cli_command *command, const cli_option *options,
                                     const char *word) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        show_help(command, options);
    size_t length = strcspn(word + 2, "=");
    for (const cli_option *option = options; option->name && word[1] == '-'; option++)
        if (strlen(option->name) == length && memcmp(option->name, word + 2, length) == 0)
            return option;
    cli_fail("'%s' is not an option; 'jib %s --help' lists them", word, command->name);
}

/* Returns the last word that the option used. */
static char **take_option(const cli_option *option, char **word) {
    const char *equals = strchr(*word, '=');
    if (equals && !option->value)
        cli_fail("--%s takes no value", option->name);
    if (!equals && option->value && !*++word)
        cli_fail("--%s needs %s", option->name, option->value);
    option->take(option, equals ? equals + 1 : *word);
    return word;
}

char **cli_parse(const cli_command *command, const cli_option *options, int argc, char **argv) {
    int count = 0; /* of operands, which are gathered at the front */
    bool past_options = false;
    for (char **word = argv + 1; word < argv + argc; word++) {
        if (past_options || (*word)[0] != '-' || !(*word)[1])
            argv[count++] = *word;
        else if (strcmp(*word, "--") == 0)
            past_options = true;
        else
            word = take_option(find_option(command, options, *word), word);
    }
    argv[count] = NULL;
    if (count < command->min_operands)
        cli_fail("%s needs %s; see 'jib %s --help'", command->name, command->operands,
                 command->name);
    if (count > command->max_operands)
        cli_fail("'%s' is one argument too many; see 'jib %s --help'", argv[command->max_operands],
                 command->name);
    return argv;
}

static _Noreturn void refuse(const cli_option *option, const char *text, const char *rule) {
    cli_fail("--%s %s: must be %s, %s", option->name, text, option->value, rule);
}

static bool parse_padded(const char *text, size_t size, double *number) {
    for (; size && *text == ' '; size--)
        text++;
    while (size && text[size - 1] == ' ')
        size--;
    return jib_number_parse(text, size, '.', number) && fabs(*number) <= JIB_MAX_VALUE;
}

int cli_numbers(const cli_option *option, const char *text, const char *separators, double *numbers,
                int capacity) {
    const char *at = text;
    for (int count = 0; count < capacity; count++) {
        size_t size = strcspn(at, separators);
        if (!parse_padded(at, size, &numbers[count]))
            refuse(option, text, "in numbers within 1e15");
        if (!at[size])
            return count + 1;
        at += size + 1;
    }
    cli_fail("--%s %s: must be %s, with at most %d numbers", option->name, text, option->value,
             capacity);
}

void cli_take_flag(const cli_option *option, const char *text) {
    (void)text;
    *(bool *)option->to = true;
}

void cli_take_text(const cli_option *option, const char *text) {
    *(const char **)option->to = text;
}

void cli_take_number(const cli_option *option, const char *text) {
    if (!parse_padded(text, strlen(text), option->to) || *(double *)option->to < 0)
        refuse(option, text, "a number from 0 to 1e15");
}

void cli_take_ratio(const cli_option *option, const char *text) {
    double n[2] = {0, 1};
    cli_numbers(option, text, "/", n, 2);
    if (!(n[0] > 0 && n[1] > 0 && n[0] / n[1] <= JIB_MAX_VALUE))
        refuse(option, text, "a number above 0, or a fraction such as 1/32");
    *(double *)option->to = n[0] / n[1];
}

void cli_take_size(const cli_option *option, const char *text) {
    double n[2];
    if (cli_numbers(option, text, "xX,", n, 2) != 2 || n[0] <= 0 || n[1] <= 0)
        refuse(option, text, "two numbers above 0, such as 640x480");
    *(jib_vec2 *)option->to = (jib_vec2){n[0], n[1]};
}

void cli_take_point(const cli_option *option, const char *text) {
    double n[2];
    if (cli_numbers(option, text, ",", n, 2) != 2)
        refuse(option, text, "two numbers");
    *(jib_vec2 *)option->to = (jib_vec2){n[0], n[1]};
}

void cli_take_rect(const cli_option *option, const char *text) {
    double n[4];
    if (cli_numbers(option, text, ",", n, 4) != 4 || n[2] <= 0 || n[3] <= 0)
        refuse(option, text, "a corner, then a width and a height above 0");
    *(jib_rect *)option->to = (jib_rect){n[0], n[1], n[2], n[3]};
}

void cli_take_rig(const cli_option *option, const char *text) {
    *(jib_rig *)option->to = cli_rig(text);
}

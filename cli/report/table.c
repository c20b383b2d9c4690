/* The figures on standard output: as a table, or as JSON. */
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "measured.h"

enum { LABEL_WIDTH = 30, CELL_WIDTH = 12, MOMENT_WIDTH = 16 };

figure_text figure_value(jib_figure figure) {
    figure_text value = {"-"};
    int decimals = fabs(figure.value) >= 1000 ? 0 : fabs(figure.value) >= 10 ? 1 : 3;
    bool whole = figure.value == floor(figure.value);
    if (!isnan(figure.value))
        snprintf(value.text, sizeof value.text, figure.value < 1e12 ? "%.*f" : "%.*e",
                 whole ? 0 : decimals, figure.value);
    return value;
}

figure_text figure_moment(jib_figure figure) {
    figure_text moment = {""};
    if (!isnan(figure.at))
        snprintf(moment.text, sizeof moment.text, "at t = %.3f", figure.at);
    return moment;
}

static int column_width(const measured *run) {
    int name = (int)strlen(run->camera.name);
    return name > CELL_WIDTH ? name : CELL_WIDTH;
}

static void print_figure(const measured *runs, int32_t count, int32_t index) {
    jib_figure figure = jib_report_figure(&runs->report, index);
    int owed = LABEL_WIDTH - printf(*figure.unit ? "%s (%s)" : "%s", figure.label, figure.unit);
    for (int32_t i = 0; i < count; i++) {
        figure = jib_report_figure(&runs[i].report, index);
        printf("%*s", owed + column_width(&runs[i]), figure_value(figure).text);
        owed = MOMENT_WIDTH - (isnan(figure.at) ? 0 : printf("  %s", figure_moment(figure).text));
    }
    putchar('\n');
}

void print_table(const measured *runs, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        printf("%*s", (i ? MOMENT_WIDTH : LABEL_WIDTH) + column_width(&runs[i]),
               runs[i].camera.name);
    printf("  worst moment\n");
    for (int32_t index = 0; index < JIB_FIGURE_COUNT; index++)
        print_figure(runs, count, index);
}

static json_t *number_or_null(double value) {
    if (!isfinite(value))
        return json_null();
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value)
                                                       : json_real(value);
}

static json_t *run_as_json(const measured *run) {
    json_t *object = json_pack("{s:o?}", "rig", json_string(run->camera.name));
    json_t *moments = json_object();
    for (int32_t i = 0; i < JIB_FIGURE_COUNT; i++) {
        jib_figure figure = jib_report_figure(&run->report, i);
        json_object_set_new(object, figure.key, number_or_null(figure.value));
        if (!isnan(figure.at))
            json_object_set_new(moments, figure.key, number_or_null(figure.at));
    }
    json_object_set_new(object, "worst_at", moments);
    return object;
}

void print_json(const measured *runs, int32_t count) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, run_as_json(&runs[i]));
    json_t *root = count == 1 ? run_as_json(runs) : json_pack("{s:O}", "rigs", list);
    json_dumpf(root, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(root);
    json_decref(list);
}

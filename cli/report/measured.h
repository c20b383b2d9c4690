/* One camera's run, as `jib report` keeps it, and the forms in which it is shown. */
#ifndef JIB_CLI_MEASURED_H
#define JIB_CLI_MEASURED_H

#include <jib/report.h>

#include "camera.h"
#include "history.h"

typedef struct measured {
    cli_camera camera;
    jib_report report;
    history *history; /* only for a page */
} measured;

typedef struct figure_text {
    char text[48];
} figure_text;

/* A value rounded for reading, and the time of its worst moment; "-" and "" if there is none. */
figure_text figure_value(jib_figure figure);
figure_text figure_moment(jib_figure figure);

void print_table(const measured *runs, int32_t count);
void print_json(const measured *runs, int32_t count);
void write_page(FILE *page, const char *title, const measured *runs, int32_t count);

/* Parts of the page. Runs take their colours from the classes run0, run1 and so on. */
enum { RUN_COLOURS = 6 };
void write_plots(FILE *page, const measured *runs, int32_t count);
void write_paths(FILE *page, const measured *runs, int32_t count);

#endif

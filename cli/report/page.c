/* One HTML page with no scripts, which needs no other file. */
#include "measured.h"

static const char style[] =
    ":root{color-scheme:light dark;--ink:#1c2230;--dim:#667085;--line:#dde1e8;--paper:#fff;"
    "--panel:#f5f6f9;--solid:#d3d8e2;--bad:#e5484d}\n"
    "@media(prefers-color-scheme:dark){:root{--ink:#e6e9f0;--dim:#98a2b3;--line:#303747;"
    "--paper:#12151c;--panel:#1a1f2a;--solid:#343c4e}}\n"
    "body{font:15px/1.45 system-ui,sans-serif;color:var(--ink);background:var(--paper);"
    "max-width:1000px;margin:auto;padding:24px 16px}\n"
    "h1{font-size:22px;overflow-wrap:anywhere}h2{font-size:15px;margin:26px 0 6px}\n"
    "small{color:var(--dim);font-size:13px;font-weight:400}.wide{overflow-x:auto}\n"
    "table{border-collapse:collapse;width:100%}\n"
    "th,td{padding:6px 8px;border-bottom:1px solid "
    "var(--line);text-align:right;vertical-align:top}\n"
    "td{font-variant-numeric:tabular-nums;white-space:nowrap}th:first-child{text-align:left}\n"
    ".wide>svg{display:block;width:100%;min-width:720px}svg text{font-size:12px;fill:var(--dim)}\n"
    "path{fill:none;stroke:currentColor;stroke-width:1.6;stroke-linejoin:round;"
    "stroke-linecap:round}\n"
    ".panel{fill:var(--panel)}.grid{color:var(--line);stroke-width:1}\n"
    ".target{color:var(--dim);stroke-width:1.2}.solid{fill:var(--solid);stroke:none}\n"
    ".edge{color:var(--dim);stroke-width:1;stroke-dasharray:5 4}\n"
    ".off{color:var(--bad)}path.off{stroke-width:3}rect.off{fill:currentColor;opacity:.16}\n"
    "circle{fill:var(--paper);stroke:currentColor;stroke-width:2}\n"
    ".run0{color:#2f7de1}.run1{color:#e08a00}.run2{color:#1f9d6b}.run3{color:#a45ee5}"
    ".run4{color:#12a4b8}.run5{color:#d6569b}\n";

static void write_text(FILE *page, const char *text) {
    for (; *text; text++)
        if (*text == '&' || *text == '<' || *text == '>')
            fprintf(page, "&#%d;", *text);
        else
            fputc(*text, page);
}

static void write_names(FILE *page, const measured *runs, int32_t count, const char *tag) {
    for (int32_t i = 0; i < count; i++) {
        fprintf(page, "<%s class=\"run%d\">&#9679;&nbsp;", tag, i % RUN_COLOURS);
        write_text(page, runs[i].camera.name);
        fprintf(page, "</%s> ", tag);
    }
}

static void write_figure(FILE *page, const measured *runs, int32_t count, int32_t index) {
    jib_figure figure = jib_report_figure(&runs->report, index);
    fprintf(page, "<tr><th>%s<br><small>%s</small></th>", figure.label, figure.help);
    for (int32_t i = 0; i < count; i++) {
        figure = jib_report_figure(&runs[i].report, index);
        fprintf(page, "<td>%s <small>%s<br>%s</small></td>", figure_value(figure).text, figure.unit,
                figure_moment(figure).text);
    }
    fputs("</tr>\n", page);
}

static void write_table(FILE *page, const measured *runs, int32_t count) {
    fputs("<div class=\"wide\"><table>\n<tr><th>Figure</th>", page);
    write_names(page, runs, count, "th");
    fputs("</tr>\n", page);
    for (int32_t index = 0; index < JIB_FIGURE_COUNT; index++)
        write_figure(page, runs, count, index);
    fputs("</table></div>\n", page);
}

void write_page(FILE *page, const char *title, const measured *runs, int32_t count) {
    fputs("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n<title>",
          page);
    write_text(page, title);
    fprintf(page, "</title>\n<style>\n%s</style></head><body>\n<h1>Camera report: ", style);
    write_text(page, title);
    fputs("</h1>\n", page);
    write_table(page, runs, count);
    fputs("<h2>Paths over the level</h2>\n<p>", page);
    write_names(page, runs, count, "span");
    fputs("<span class=\"target\">&#9679;&nbsp;target</span> "
          "<span class=\"off\">&#9679;&nbsp;target off screen</span></p>\n",
          page);
    write_paths(page, runs, count);
    write_plots(page, runs, count);
    fputs("<p><small>Time is in seconds. Rings mark the worst moments. Made by jib " JIB_VERSION
          ".</small></p>\n</body></html>\n",
          page);
}

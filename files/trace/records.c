#include "records.h"

#include <errno.h>
#include <string.h>

void jib_records_restart(jib_records *records, char delimiter) {
    csv_free(&records->parser);
    csv_init(&records->parser, 0);
    csv_set_delim(&records->parser, (unsigned char)delimiter);
    records->at = 0;
    records->lines_ended = 0;
    records->after_cr = false;
}

void jib_records_free(jib_records *records) {
    csv_free(&records->parser);
}

/* The store has room, since no more than a record's limit is ever parsed. */
static void take_cell(void *text, size_t size, void *context) {
    jib_records *records = context;
    if (records->count++ >= JIB_MAX_CELLS)
        return;
    char *to = records->store + records->stored;
    if (size)
        memcpy(to, text, size);
    to[size] = '\0';
    records->cells[records->count - 1] = (jib_csv_cell){to, size};
    records->stored += size + 1;
}

static void end_record(int terminator, void *context) {
    (void)terminator;
    ((jib_records *)context)->complete = true;
}

static bool refill(jib_records *records, jib_file_error *error) {
    size_t size = fread(records->block, 1, sizeof records->block, records->stream);
    if (ferror(records->stream))
        return jib_file_fail(error, records->name, 0, NULL, "cannot read: %s", strerror(errno));
    records->drained = size < sizeof records->block;
    records->past_first_block = records->encoding != JIB_UNSEEN;
    records->at = 0;
    records->end = jib_decode_block(records->block, size, &records->encoding);
    return true;
}

/* Through the next LF or CR, or else all of it. */
static size_t line_length(const char *text, size_t size) {
    size = size < 1024 ? size : 1024; /* a file of CRs alone has no LF to stop the search */
    const char *lf = memchr(text, '\n', size);
    const char *cr = memchr(text, '\r', lf ? (size_t)(lf - text) : size);
    return cr || lf ? (size_t)((cr ? cr : lf) - text) + 1 : size;
}

/* A line at a time, so that libcsv calls back for at most one record. */
static bool parse_line(jib_records *records, jib_file_error *error) {
    const char *text = records->block + records->at;
    size_t size = line_length(text, records->end - records->at);
    char last = text[size - 1];
    bool ends_line = last == '\r' || last == '\n';
    if (records->record_bytes == 0)
        records->line = records->lines_ended + 1;
    if (records->record_bytes > 0 || size > 1 || !ends_line)
        records->record_bytes += size;
    records->lines_ended += ends_line && !(records->after_cr && *text == '\n');
    records->after_cr = last == '\r';
    records->at += size;
    if (records->record_bytes > JIB_MAX_TRACE_LINE_BYTES)
        return jib_file_fail(error, records->name, records->line, NULL,
                             "a row is longer than the limit of %d bytes; is a quote left open?",
                             JIB_MAX_TRACE_LINE_BYTES);
    if (csv_parse(&records->parser, text, size, take_cell, end_record, records) != size)
        return jib_file_fail(error, records->name, records->line, NULL, "out of memory");
    if (ends_line && !records->complete && records->count == 0 && !records->parser.quoted)
        records->record_bytes = 0; /* only spaces */
    return true;
}

/* A line end closes any last record but one that is inside quotes; csv_fini() would accept that. */
static bool finish(jib_records *records, jib_file_error *error) {
    csv_parse(&records->parser, "\n", 1, take_cell, end_record, records);
    return !records->parser.quoted ||
           jib_file_fail(error, records->name, records->line, NULL, "a quote is never closed");
}

static bool parse_record(jib_records *records, jib_file_error *error) {
    records->count = 0;
    records->stored = records->record_bytes = 0;
    for (records->complete = false; !records->complete;) {
        if (records->at == records->end && records->drained)
            return finish(records, error);
        if (!(records->at == records->end ? refill(records, error) : parse_line(records, error)))
            return false;
    }
    return true;
}

bool jib_records_next(jib_records *records, jib_file_error *error) {
    do {
        if (!parse_record(records, error))
            return false;
        if (records->count > JIB_MAX_CELLS)
            return jib_file_fail(error, records->name, records->line, NULL,
                                 "a row has more than the limit of %d cells", JIB_MAX_CELLS);
    } while (records->count > 0 && records->stored == (size_t)records->count); /* all are empty */
    return true;
}

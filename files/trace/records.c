#include "records.h"

#include <errno.h>
#include <string.h>

#include "binary.h"

void jib_records_restart(jib_records *records, char delimiter) {
    csv_free(&records->parser);
    csv_init(&records->parser, CSV_REPALL_NL); /* any line end outside quotes ends a record */
    csv_set_delim(&records->parser, (unsigned char)delimiter);
    records->at = 0;
    records->lines_ended = 0;
    records->after_cr = records->ended = false;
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

static bool refuse(const jib_records *records, const char *cause, jib_file_error *error) {
    return jib_file_fail(error, records->name, 0, NULL, "%s", cause);
}

static bool decode(jib_records *records, size_t size, jib_file_error *error) {
    if (!records->drained && jib_utf16_is_cut(records->text, size, records->encoding))
        size += fread(records->text + size, 1, 2, records->stream);
    if (!jib_utf16_to_utf8(records->text, &size, records->encoding, records->decoded))
        return refuse(records, JIB_NOT_UTF16, error);
    records->text = records->decoded;
    records->end = size;
    return true;
}

static bool refill(jib_records *records, jib_file_error *error) {
    size_t size = fread(records->block, 1, JIB_BLOCK_BYTES, records->stream);
    records->at = records->end = 0;
    records->drained = size < JIB_BLOCK_BYTES;
    records->past_first_block = records->encoding != JIB_UNSEEN;
    if (ferror(records->stream))
        return jib_file_fail(error, records->name, 0, NULL, "cannot read: %s", strerror(errno));
    size_t mark =
        records->past_first_block ? 0 : jib_read_mark(records->block, size, &records->encoding);
    records->text = records->block + mark;
    if (records->encoding != JIB_UTF8)
        return decode(records, size - mark, error);
    records->end = size - mark;
    return true;
}

bool jib_records_begin(jib_records *records, jib_file_error *error) {
    if (!refill(records, error))
        return false;
    const char *format = jib_known_binary(records->text, records->end);
    records->likely_binary = jib_likely_binary(records->text, records->end);
    return !format || refuse(records, format, error);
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
    const char *text = records->text + records->at;
    size_t size = line_length(text, records->end - records->at);
    char last = text[size - 1];
    bool ends_line = last == '\r' || last == '\n';
    if (records->record_bytes == 0)
        records->line = records->lines_ended + 1;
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
    return true;
}

/* A line end closes any last record but one that is inside quotes; csv_fini() would accept that. */
static bool finish(jib_records *records, jib_file_error *error) {
    csv_parse(&records->parser, "\n", 1, take_cell, end_record, records);
    records->ended = true;
    return records->complete ||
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
    } while (records->stored == (size_t)records->count && /* all its cells are empty */
             (records->count > 0 || !records->ended));
    return true;
}

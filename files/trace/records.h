/* A CSV stream as records of cells, in constant memory. libcsv does the parsing. */
#ifndef JIB_FILES_RECORDS_H
#define JIB_FILES_RECORDS_H

#include <csv.h>

#include "encoding.h"
#include "jib/files.h"

enum { JIB_MAX_CELLS = 4096, JIB_BLOCK_BYTES = 65536 };

typedef struct jib_csv_cell {
    char *text; /* ends with a NUL */
    size_t size;
} jib_csv_cell;

typedef struct jib_records {
    FILE *stream;
    const char *name;
    const char *likely_binary; /* why its first block does not look like CSV, or NULL */
    int64_t line;              /* on which the record began */
    int32_t count;
    jib_csv_cell cells[JIB_MAX_CELLS];

    struct csv_parser parser;
    jib_encoding encoding;
    int64_t lines_ended;
    size_t at, end, record_bytes, stored;
    char *text; /* the block as UTF-8: in `block` or `decoded` */
    bool complete, after_cr, past_first_block, drained, ended;
    _Alignas(2) char block[JIB_BLOCK_BYTES + 2];
    char decoded[JIB_UTF8_ROOM(JIB_BLOCK_BYTES + 2)];
    char store[JIB_MAX_TRACE_LINE_BYTES + JIB_MAX_CELLS + 2];
} jib_records;

/* `records` starts as zeros, but for its stream and name. This reads the first block. */
bool jib_records_begin(jib_records *records, jib_file_error *error);

/* Goes to the top, with the given delimiter; it can do so again unless past_first_block is set. */
void jib_records_restart(jib_records *records, char delimiter);

/* The next record with anything in it. At the end, `count` is 0. */
bool jib_records_next(jib_records *records, jib_file_error *error);
void jib_records_free(jib_records *records);

/* A trace's last record, which is its header at first: for the columns that it passes over. */
const jib_records *jib_trace_reader_record(const jib_trace_reader *reader);

#endif

/* Traces in memory, and assertions on messages. */
#ifndef JIB_TESTS_STREAMS_H
#define JIB_TESTS_STREAMS_H

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include <jib/files.h>

#include "check.h"

#define assert_says(error, words) check_says((error).text, words, __FILE__, __LINE__)

static inline void check_says(const char *text, const char *words, const char *file, int line) {
    if (!strstr(text, words)) {
        print_error("\"%s\" lacks \"%s\"\n", text, words);
        _fail(file, line);
    }
}

static inline FILE *stream_of(const char *bytes, size_t size) {
    FILE *stream = tmpfile();
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    rewind(stream);
    return stream;
}

typedef struct read_trace {
    jib_trace_row rows[4]; /* the first few */
    int count;
    jib_file_error error;
} read_trace;

/* Closes the stream. The result lasts until the next call. */
static inline const read_trace *read_stream(FILE *stream) {
    static read_trace got;
    memset(&got, 0, sizeof got);
    jib_trace_reader *reader = jib_trace_reader_open(stream, "a.csv", &got.error);
    for (const jib_trace_row *row; reader && (row = jib_trace_read(reader, &got.error));
         got.count++)
        if (got.count < COUNT(got.rows))
            got.rows[got.count] = *row;
    jib_trace_reader_close(reader);
    fclose(stream);
    return &got;
}

static inline const read_trace *read_text(const char *text) {
    return read_stream(stream_of(text, strlen(text)));
}

/* `make test-slow` builds a locale with a decimal comma, and names it here. */
static inline int use_named_locale(void **unused) {
    (void)unused;
    const char *name = getenv("JIB_TEST_LOCALE");
    return name && !(setlocale(LC_NUMERIC, name) && *localeconv()->decimal_point == ',');
}

#endif

/* Where text goes as it is made: a buffer, a stream, or another sink. */
#ifndef JIB_FILES_SINK_H
#define JIB_FILES_SINK_H

#include <stddef.h>
#include <stdint.h>

/* A kind of sink has this as its first field. */
typedef struct jib_sink {
    void (*put)(struct jib_sink *sink, const char *bytes, size_t size);
} jib_sink;

void jib_put(jib_sink *sink, const char *text);
void jib_put_number(jib_sink *sink, double value);

/* `size` counts on past the capacity, as snprintf()'s result does. */
typedef struct jib_buffer {
    jib_sink sink;
    char *bytes;
    size_t capacity, size;
} jib_buffer;

jib_buffer jib_buffer_of(char *bytes, size_t capacity);

/* Stirs bytes into a hash, to notice a change. */
uint64_t jib_hash(uint64_t hash, const void *bytes, size_t size);

#endif

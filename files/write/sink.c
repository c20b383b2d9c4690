#include "sink.h"

#include <string.h>

#include "number.h"

void jib_put(jib_sink *sink, const char *text) {
    sink->put(sink, text, strlen(text));
}

void jib_put_number(jib_sink *sink, double value) {
    jib_number_text number = jib_number_format(value);
    jib_put(sink, number.text);
}

static void put_in_buffer(jib_sink *sink, const char *bytes, size_t size) {
    jib_buffer *buffer = (jib_buffer *)sink;
    if (size > 0 && buffer->size + size <= buffer->capacity)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
}

jib_buffer jib_buffer_of(char *bytes, size_t capacity) {
    return (jib_buffer){{put_in_buffer}, bytes, capacity, 0};
}

static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

uint64_t jib_hash(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *at = bytes;
    uint64_t word;
    for (; size >= sizeof word; size -= sizeof word, at += sizeof word) {
        memcpy(&word, at, sizeof word);
        hash = stir(hash, word);
    }
    for (; size > 0; size--)
        hash = stir(hash, *at++);
    return hash;
}

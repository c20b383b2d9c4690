#include "tiled_data.h"

#include <b64/cdecode.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "cells.h"

#define SPACES " \t\r\n"

enum { UNCOMPRESSED, ZLIB, GZIP, ZSTD };

typedef struct bytes {
    unsigned char *data;
    size_t size;
} bytes;

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/* Takes one gid and its comma. */
static bool take_gid(const char **text, uint32_t *gid) {
    const char *at = *text;
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++)
        value = value * 10 + (uint64_t)(*at - '0');
    bool taken = at > *text && value <= UINT32_MAX && (*at == ',' || !*at || is_space(*at));
    for (int commas = 0; is_space(*at) || (*at == ',' && !commas++);)
        at++;
    *text = at;
    *gid = (uint32_t)value;
    return taken;
}

static void read_csv(jib_node holder, jib_cells block, uint32_t *gids, size_t count) {
    const char *text = jib_node_text(holder, "data");
    size_t found = 0;
    for (text += strspn(text, SPACES); *text && found < count; found++)
        if (!take_gid(&text, &gids[found]))
            jib_node_fail(holder, "data", "row %zu, column %zu is not a tile's number",
                          found / (size_t)block.width + 1, found % (size_t)block.width + 1);
    if (*text || found < count)
        jib_fail_count(holder, "data", found + (*text != '\0'), block);
}

static bytes decode_base64(jib_node holder) {
    const char *text = jib_node_text(holder, "data");
    size_t length =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=" SPACES);
    if (text[length])
        jib_node_fail(holder, "data", "is not base64, from character %zu on", length + 1);
    char *data = jib_scratch(holder.document->loader, 1, length);
    base64_decodestate state;
    base64_init_decodestate(&state);
    return (bytes){(unsigned char *)data,
                   (size_t)base64_decode_block(text, (int)length, data, &state)};
}

/* These three return the size of the result, or anything larger than `to` if it does not fit. */
static size_t copy_plain(bytes from, bytes to) {
    memcpy(to.data, from.data, from.size < to.size ? from.size : to.size);
    return from.size;
}

static size_t inflate_zlib(jib_node holder, bytes from, bytes to) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = from.data,
                       .avail_in = (uInt)from.size,
                       .next_out = to.data,
                       .avail_out = (uInt)to.size + 1};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        jib_out_of_memory(holder.document->loader);
    int status = inflate(&stream, Z_FINISH);
    const char *cause = stream.msg ? stream.msg : "it ends too soon";
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out > 0)
        jib_node_fail(holder, "data", "cannot be decompressed: %s", cause);
    return stream.total_out;
}

static size_t inflate_zstd(jib_node holder, bytes from, bytes to) {
    size_t size = ZSTD_decompress(to.data, to.size, from.data, from.size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return to.size + 1;
    if (ZSTD_isError(size))
        jib_node_fail(holder, "data", "cannot be decompressed: %s", ZSTD_getErrorName(size));
    return size;
}

static void read_base64(jib_node layer, jib_node holder, jib_cells block, uint32_t *gids,
                        size_t count) {
    static const char *const methods[] = {"none", "zlib", "gzip", "zstd", NULL};
    int method = jib_node_choice(layer, "compression", methods);
    bytes from = decode_base64(holder), to = {(unsigned char *)gids, 4 * count};
    size_t size = method == UNCOMPRESSED ? copy_plain(from, to)
                  : method == ZSTD       ? inflate_zstd(holder, from, to)
                                         : inflate_zlib(holder, from, to);
    if (size != to.size)
        jib_fail_count(holder, "data", size > to.size ? count + 1 : size / 4, block);
    for (size_t i = 0; i < count; i++) {
        const unsigned char *low = to.data + 4 * i;
        gids[i] = low[0] | low[1] << 8 | low[2] << 16 | (uint32_t)low[3] << 24;
    }
}

const uint32_t *jib_tiled_gids(jib_node layer, jib_node holder, jib_cells block) {
    static const char *const encodings[] = {"csv", "base64", NULL};
    bool is_base64 = jib_node_choice(layer, "encoding", encodings);
    if (!json_is_string(json_object_get(holder.json, "data")))
        return jib_values_of_array(holder, "data", block);
    size_t count = (size_t)block.width * (size_t)block.height;
    uint32_t *gids = jib_scratch(layer.document->loader, 0, count * sizeof *gids + 1);
    if (is_base64)
        read_base64(layer, holder, block, gids, count);
    else
        read_csv(holder, block, gids, count);
    return gids;
}

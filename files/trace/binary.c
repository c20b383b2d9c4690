#include "binary.h"

#include <string.h>

const char *jib_known_binary(const char *bytes, size_t size) {
    static const char *const formats[][2] = {
        {"PK\x03\x04", "is a workbook (.xlsx, .ods) or a zip archive; save the sheet as CSV"},
        {"\xd0\xcf\x11\xe0", "is a workbook (.xls); save the sheet as CSV"},
        {"\x1f\x8b", "is compressed with gzip; unpack it first"},
        {"\x28\xb5\x2f\xfd", "is compressed with zstd; unpack it first"},
        {"%PDF-", "is a PDF; a trace is CSV text"},
    };
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        size_t length = strlen(formats[i][0]);
        if (size >= length && memcmp(bytes, formats[i][0], length) == 0)
            return formats[i][1];
    }
    return NULL;
}

static size_t count_zeros(const char *bytes, size_t size, size_t first) {
    size_t zeros = 0;
    for (size_t i = first; i < size; i += 2)
        zeros += bytes[i] == '\0';
    return zeros;
}

const char *jib_likely_binary(const char *bytes, size_t size) {
    size_t even = count_zeros(bytes, size, 0), odd = count_zeros(bytes, size, 1);
    if (!(even && odd) && even + odd > size / 4)
        return "seems to be UTF-16 with no byte-order mark; save it as UTF-8";
    if (even || odd)
        return "is a binary file; a trace is CSV text";
    if (size && bytes[0] == '<')
        return "is XML or HTML, such as a level or a workbook; a trace is CSV";
    return size && bytes[0] == '{' ? "is JSON, such as a rig or a level; a trace is CSV" : NULL;
}

#include "encoding.h"

#include <string.h>

#ifdef _WIN32
#include <windows.h>

static bool convert(char *from, size_t *size, char *to) {
    *size =
        (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const WCHAR *)from,
                                    (int)(*size / 2), to, (int)JIB_UTF8_ROOM(*size), NULL, NULL);
    return *size > 0;
}
#elif defined(__wasi__) /* its iconv() would add 130 kB of other encodings to a download */
#include <locale.h>
#include <uchar.h>

static bool convert(char *from, size_t *size, char *to) {
    mbstate_t state = {0};
    size_t count = *size / 2, length = 0;
    setlocale(LC_CTYPE, "C.UTF-8");
    *size = 0;
    for (size_t i = 0; i < count; i++, *size += length)
        if ((length = c16rtomb(to + *size, ((const char16_t *)from)[i], &state)) == (size_t)-1)
            return false;
    return length > 0;
}
#else
#include <iconv.h>
#include <stdint.h>

static bool convert(char *from, size_t *size, char *to) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16LE");
    if ((intptr_t)converter == -1)
        return false;
    char *end = to;
    size_t room = JIB_UTF8_ROOM(*size);
    bool converted = iconv(converter, &from, size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    *size = (size_t)(end - to);
    return converted;
}
#endif

size_t jib_read_mark(const char *bytes, size_t size, jib_encoding *encoding) {
    static const char *const marks[] = {
        [JIB_UTF8] = "\xef\xbb\xbf", [JIB_UTF16_LE] = "\xff\xfe", [JIB_UTF16_BE] = "\xfe\xff"};
    for (*encoding = JIB_UTF16_BE; *encoding != JIB_UNSEEN; --*encoding) {
        size_t length = strlen(marks[*encoding]);
        if (size >= length && memcmp(bytes, marks[*encoding], length) == 0)
            return length;
    }
    *encoding = JIB_UTF8;
    return 0;
}

bool jib_utf16_is_cut(const char *bytes, size_t size, jib_encoding encoding) {
    return size >= 2 && (bytes[size - (encoding == JIB_UTF16_BE ? 2 : 1)] & 0xfc) == 0xd8;
}

bool jib_utf16_to_utf8(char *from, size_t *size, jib_encoding encoding, char *to) {
    *size -= *size % 2; /* such as a line end that an 8-bit tool added */
    for (size_t i = 0; encoding == JIB_UTF16_BE && i < *size; i += 2) {
        char high = from[i];
        from[i] = from[i + 1];
        from[i + 1] = high;
    }
    return *size == 0 || convert(from, size, to);
}

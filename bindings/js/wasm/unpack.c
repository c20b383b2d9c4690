/* A module that unpacks the others. They travel as LZMA, since a script holds bytes as base64,
 * which gzip shrinks badly. The host lays out the memory. */
#include <LzmaDec.h>

enum { HEADER_BYTES = LZMA_PROPS_SIZE + 8 };

static void *take(void *allocator, size_t size) {
    static unsigned short probabilities[16384];
    (void)allocator;
    return size <= sizeof probabilities ? probabilities : NULL;
}

static void give_back(void *allocator, void *address) {
    (void)allocator, (void)address;
}

/* Returns 0 on success. */
__attribute__((export_name("unpack"))) int unpack(const Byte *in, SizeT in_size, Byte *out,
                                                  SizeT out_size) {
    ISzAlloc allocator = {take, give_back};
    ELzmaStatus status;
    in_size -= HEADER_BYTES;
    return LzmaDecode(out, &out_size, in + HEADER_BYTES, &in_size, in, LZMA_PROPS_SIZE,
                      LZMA_FINISH_ANY, &status, &allocator);
}

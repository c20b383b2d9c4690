/* A module that unpacks the others. They travel as LZMA, since a script holds bytes as base64,
 * which gzip shrinks badly. The stream is whole and our own, so this calls the decoder's inner
 * loop: the streaming round it would double the module. */
#include <LzmaDec.c> // NOLINT(bugprone-suspicious-include)

enum { HEADER_BYTES = LZMA_PROPS_SIZE + 8 };

/* Returns 0 on success. The properties are those that targets.mk gives xz. */
__attribute__((export_name("unpack"))) int unpack(const Byte *in, SizeT in_size, Byte *out,
                                                  SizeT out_size) {
    static CLzmaProb probabilities[LZMA_BASE_SIZE + (LZMA_LIT_SIZE << 3)];
    CLzmaDec decoder = {.prop = {.lc = 3, .dicSize = out_size},
                        .probs = probabilities,
                        .dic = out,
                        .dicBufSize = out_size,
                        .buf = in + HEADER_BYTES + RC_INIT_SIZE};
    LzmaDec_InitRc(&decoder, in + HEADER_BYTES);
    LzmaDec_InitStateReal(&decoder);
    return LzmaDec_DecodeReal(&decoder, out_size, in + in_size) || decoder.dicPos != out_size;
}

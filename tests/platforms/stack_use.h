/* Measures the stack that a function's calls take. It calls paint_stack() before them, which fills
 * the free stack with a pattern, and stack_used() after them, which finds how much was overwritten.
 */
#ifndef JIB_TESTS_STACK_USE_H
#define JIB_TESTS_STACK_USE_H

#include <stddef.h>
#include <stdint.h>

/* AddressSanitizer pads every frame, and forbids reading one that has returned. */
#if defined(__SANITIZE_ADDRESS__)
#define CAN_MEASURE_STACK 0
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CAN_MEASURE_STACK 0
#endif
#endif
#ifndef CAN_MEASURE_STACK
#define CAN_MEASURE_STACK 1
#endif

/* More than any limit, and less than WebAssembly's default stack of 64 KB. */
enum { PAINTED_BYTES = 40 * 1024, PAINT = 0xA5 };

static volatile uintptr_t painted;

static void paint_own_frame(void) {
    volatile unsigned char frame[PAINTED_BYTES];
    for (size_t i = 0; i < PAINTED_BYTES; i++)
        frame[i] = PAINT;
    painted = (uintptr_t)frame;
} /* NOLINT(clang-analyzer-core.StackAddressEscape): the dead frame is what is measured */

/* Through a pointer, so that no compiler inlines it. */
static void (*const volatile paint_stack)(void) = paint_own_frame;

static size_t stack_used(void) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): compilers warn of a pointer to a dead frame */
    const volatile unsigned char *frame = (const volatile unsigned char *)painted;
    size_t untouched = 0;
    while (CAN_MEASURE_STACK && untouched < PAINTED_BYTES && frame[untouched] == PAINT)
        untouched++;
    return PAINTED_BYTES - untouched;
}

#endif

/* Any text is refused with a cause, or is a level that is written and read back unchanged. */
#include <stdlib.h>
#include <string.h>

#include <jib/files.h>

static jib_level_file *parse(const char *text, size_t size, size_t spare, jib_file_error *error) {
    size_t capacity = jib_level_memory(text, size) + spare;
    void *memory = malloc(capacity);
    if (jib_level_parse(memory, capacity, text, size, "fuzz", error))
        return memory;
    free(memory);
    return NULL;
}

/* The memory that was asked for is enough, so far more of it must not change the answer. */
static void check_refusal(const char *text, size_t size, const jib_file_error *error) {
    jib_file_error roomy = {.line = 0};
    if (!error->cause[0] || parse(text, size, 256 * size, &roomy) ||
        strcmp(roomy.cause, error->cause) != 0)
        abort();
}

static char *written(const jib_level_file *file, size_t *size) {
    char *text = malloc(*size = jib_level_to_json(&file->level, NULL, 0));
    jib_level_to_json(&file->level, text, *size);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    jib_rig rig;
    jib_file_error error = {.line = 0};
    if (jib_rig_from_json(&rig, (const char *)data, size, "fuzz", NULL) &&
        jib_rig_validate(&rig, NULL) != JIB_OK)
        abort();
    jib_level_file *file = parse((const char *)data, size, 0, &error);
    if (!file) {
        check_refusal((const char *)data, size, &error);
        return 0;
    }
    size_t sizes[2];
    char *first = written(file, &sizes[0]);
    jib_level_file *again = parse(first, sizes[0], 0, &error);
    char *second = again ? written(again, &sizes[1]) : NULL;
    if (!second || sizes[0] != sizes[1] || memcmp(first, second, sizes[0]) != 0)
        abort();
    free(file);
    free(first);
    free(again);
    free(second);
    return 0;
}

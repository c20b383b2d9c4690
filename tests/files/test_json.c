/* The advice on broken JSON, and running out of memory. */
#include <errno.h>
#include <jansson.h>

#include "streams.h"

static jib_file_error error_of(const char *text) {
    jib_rig rig;
    jib_file_error error = {.line = 0};
    jib_rig_parse(&rig, text, strlen(text), "a.json", &error);
    return error;
}

TEST(advises_on_the_slips_of_other_languages) {
    static const char *const cases[][2] = {
        {"{\"offset\": [1, 2 , ]}", "no comma after the last"},
        {"{\"offset\": 1,\r\n}", "no comma after the last"},
        {"{\"offset\": 1 /* px */}", "no comments"},
        {"# mine\n{}", "no comments"},
        {"{'offset': 1}", "double quotes"},
        {"{\"lead\": {\"from\": 'input'}}", "double quotes"},
        {"{\u201coffset\u201d: 1}", "double quotes"},
        {"{\"offset\": 1, pixel_snap : true}", "double quotes"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_says(error_of(cases[i][0]), cases[i][1]);
    assert_null(strstr(error_of("{\"offset\": [1}").text, "; JSON"));
    assert_null(strstr(error_of("{\"offset\": \"\\#\"}").text, "; JSON"));
}

static int allocations_left;

static void *scarce(size_t size) {
    if (allocations_left-- > 0)
        return malloc(size);
    errno = ENOMEM;
    return NULL;
}

TEST(running_out_of_memory_is_not_the_files_fault) {
    const char *text = "{\"lead\": {\"from\": \"input\", \"distance\": [1.5, 2]}}";
    json_set_alloc_funcs(scarce, free);
    int allowed = 0;
    for (jib_file_error error; allocations_left = allowed, error = error_of(text), *error.text;) {
        assert_string_equal(error.text, "a.json: out of memory");
        allowed++;
    }
    json_set_alloc_funcs(malloc, free);
    assert_true(allowed > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advises_on_the_slips_of_other_languages),
        cmocka_unit_test(running_out_of_memory_is_not_the_files_fault),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

jib_add_tests(jib::files jib::jansson)

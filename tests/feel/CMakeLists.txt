jib_add_tests(jib::jib)

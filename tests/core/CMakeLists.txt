jib_add_tests(jib::jib)
target_include_directories(core_maths PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_sources(core_maths PRIVATE ${PROJECT_SOURCE_DIR}/src/maths.c)

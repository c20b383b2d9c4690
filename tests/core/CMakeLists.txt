jib_add_tests(jib::jib)
target_include_directories(core_maths PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(core_maths PRIVATE jib_common)

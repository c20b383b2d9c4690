jib_add_tests(jib::jib)
target_include_directories(core_maths PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(core_maths PRIVATE jib_common)
add_test(NAME core_layers COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.py)

# Here it checks only that copies replay, and the stack; ./compare builds it for each platform.
add_executable(platforms_replay hash_runs.c)
set_target_properties(platforms_replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(platforms_replay PRIVATE jib::jib)
add_test(NAME platforms_replay COMMAND platforms_replay 2000)

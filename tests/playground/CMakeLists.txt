add_compile_definitions(JIB_TOOL="$<TARGET_FILE:jib_cli>")
jib_add_tests(jib_playground_sdl)
add_dependencies(playground_record jib_cli)
add_test(NAME playground_command
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:jib_cli>)

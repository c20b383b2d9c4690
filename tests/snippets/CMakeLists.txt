set(sdl3_includes "$<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>")
add_test(NAME snippets
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/compile_snippets.py ${CMAKE_C_COMPILER} c++
          "-isystem$<JOIN:${sdl3_includes},;-isystem>"
  COMMAND_EXPAND_LISTS)
add_test(NAME links COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_links.py)

set(sdl3_includes "$<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>")
add_test(NAME snippets
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/compile_snippets.py ${CMAKE_C_COMPILER} c++
          "-isystem$<JOIN:${sdl3_includes},;-isystem>"
  COMMAND_EXPAND_LISTS)
add_test(NAME links COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_links.py)

# The recipes are run as well, straight from their page.
set(page ${PROJECT_SOURCE_DIR}/docs/recipes.md)
add_custom_command(OUTPUT recipes.inc DEPENDS ${page} VERBATIM
  COMMAND sed -n -e "/^```c$/,/^```$/!d" -e "/^```/!w recipes.inc" ${page})
jib_add_tests(jib::jib jib_common)
target_sources(snippets_recipes PRIVATE recipes.inc)
target_include_directories(snippets_recipes PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

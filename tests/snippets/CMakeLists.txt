set(sdl3_includes "$<TARGET_PROPERTY:SDL3::Headers,INTERFACE_INCLUDE_DIRECTORIES>")
add_test(NAME snippets
  COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/compile_snippets.py ${CMAKE_C_COMPILER} c++
          "-isystem$<JOIN:${sdl3_includes},;-isystem>"
  COMMAND_EXPAND_LISTS)
add_test(NAME links COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_links.py)

# The recipes and the first game are run as well, straight from their pages.
jib_add_tests(jib::jib jib_common)
function(take_samples test page lines)
  set(page ${PROJECT_SOURCE_DIR}/docs/${page})
  add_custom_command(OUTPUT ${test}.inc DEPENDS ${page} VERBATIM
    COMMAND sed -n -e "${lines}!d" -e "/^```c$/,/^```$/!d" -e "/^```/!w ${test}.inc" ${page})
  target_sources(snippets_${test} PRIVATE ${test}.inc)
  target_include_directories(snippets_${test} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
take_samples(recipes recipes.md "1,$")
take_samples(first_game c.md "/^## A small game/,/^## /")
target_include_directories(snippets_first_game PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(snippets_first_game PRIVATE SDL3::SDL3)
set_tests_properties(snippets_first_game PROPERTIES ENVIRONMENT SDL_VIDEO_DRIVER=dummy)

# The web host is plain C, so it is also built here, for the linter and the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/playground/web/*.c)
add_library(jib_playground_web STATIC ${sources})
target_compile_definitions(jib_playground_web PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(jib_playground_web PUBLIC ${PROJECT_SOURCE_DIR}/playground/web)
target_link_libraries(jib_playground_web PUBLIC jib_playground jib::files jib_file_insides jib::jansson
  jib_tuning)
jib_add_tests(jib_playground_web)

# Only the page links this one.
add_library(jib_playground_web_maps OBJECT ${PROJECT_SOURCE_DIR}/playground/web/maps/map_host.c)
target_include_directories(jib_playground_web_maps PRIVATE ${PROJECT_SOURCE_DIR}/files/map)
target_link_libraries(jib_playground_web_maps PRIVATE jib_playground_web)

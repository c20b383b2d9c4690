# Each commands/NAME.c defines `const cli_command command_NAME`.
file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
list(TRANSFORM commands REPLACE ".*/(.*)\\.c" "COMMAND(\\1)" OUTPUT_VARIABLE command_list)
list(JOIN command_list "\n" command_list)
file(CONFIGURE OUTPUT commands.inc CONTENT "@command_list@\n")

enable_language(CXX)
file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp export/*.c report/*.c)
add_executable(jib_cli ${sources} ${commands})
set_target_properties(jib_cli PROPERTIES OUTPUT_NAME jib CXX_STANDARD 17)
target_include_directories(jib_cli PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(jib_cli PRIVATE jib::files jib_file_insides jib::jansson jib_playground_sdl)

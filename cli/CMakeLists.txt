# Each commands/NAME.c defines `const cli_command command_NAME`.
file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
file(GLOB sources CONFIGURE_DEPENDS *.c export/*.c report/*.c)
if(NOT JIB_PLAY)
  list(FILTER commands EXCLUDE REGEX "/play\\.c$")
  list(FILTER sources EXCLUDE REGEX "/show\\.c$")
endif()
list(TRANSFORM commands REPLACE ".*/(.*)\\.c" "COMMAND(\\1)" OUTPUT_VARIABLE command_list)
list(JOIN command_list "\n" command_list)
file(CONFIGURE OUTPUT commands.inc CONTENT "@command_list@\n")

add_executable(jib_cli ${sources} ${commands})
set_target_properties(jib_cli PROPERTIES OUTPUT_NAME jib)
target_include_directories(jib_cli PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(jib_cli PRIVATE jib::files jib_file_insides jib::jansson jib_playground jib_tuning
  $<TARGET_NAME_IF_EXISTS:jib_playground_sdl>)

# On Windows it asks for the 8 MiB of stack that it has elsewhere.
if(MSVC)
  target_sources(jib_cli PRIVATE system/windows.c system/utf8.manifest)
  target_link_options(jib_cli PRIVATE /STACK:8388608)
elseif(WIN32)
  enable_language(RC)
  target_sources(jib_cli PRIVATE system/windows.c system/windows.rc)
  target_link_options(jib_cli PRIVATE -static LINKER:--stack,8388608)
else()
  target_sources(jib_cli PRIVATE system/posix.c)
endif()
if(WIN32 AND JIB_PLAY AND TARGET SDL3::SDL3-shared)
  add_custom_command(TARGET jib_cli POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy_if_different
    $<TARGET_FILE:SDL3::SDL3-shared> $<TARGET_FILE_DIR:jib_cli>)
endif()

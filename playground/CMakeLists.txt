# jib_playground is portable: the framework and the scenes. jib_playground_sdl hosts it in a window.
file(GLOB scenes CONFIGURE_DEPENDS scenes/*.c)
file(GLOB sources CONFIGURE_DEPENDS *.c scenes/*/*.c)
list(TRANSFORM scenes REPLACE ".*/(.*)\\.c$" "SCENE(\\1)" OUTPUT_VARIABLE scene_list)
list(JOIN scene_list "" scene_list)
set_source_files_properties(scene.c PROPERTIES COMPILE_DEFINITIONS "PG_SCENES=${scene_list}")

add_library(jib_playground STATIC ${sources} ${scenes})
target_include_directories(jib_playground PUBLIC .)
target_link_libraries(jib_playground PUBLIC jib_common jib::replay)

if(JIB_PLAY)
  jib_need(cgif)
  file(GLOB host_sources CONFIGURE_DEPENDS sdl/*.c map/*.c)
  add_library(jib_playground_sdl STATIC ${host_sources})
  target_link_libraries(jib_playground_sdl
    PUBLIC jib_playground jib::files SDL3::SDL3 PRIVATE jib::cgif jib_file_insides)
endif()

# One library for each job. They are static in any build, as they call each other's insides.
# cmake/find.cmake says what each builds on and needs.
set(replay_folders replay write level record)
set(rigs_folders rig)
set(traces_folders trace)
set(maps_folders map)

add_library(jib_file_insides INTERFACE) # their private headers, for each other and for the tools
target_include_directories(jib_file_insides INTERFACE replay write level rig)
target_link_libraries(jib_file_insides INTERFACE jib_common)

foreach(part ${jib_built_parts})
  list(TRANSFORM ${part}_folders APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(jib_${part} STATIC ${sources})
  add_library(jib::${part} ALIAS jib_${part})
  jib_library(jib_${part})
  target_link_libraries(jib_${part}
    PUBLIC jib::${jib_${part}_builds_on} PRIVATE $<BUILD_INTERFACE:jib_file_insides>)
  foreach(name ${jib_${part}_needs})
    jib_need(${name})
    target_link_libraries(jib_${part} PRIVATE jib::${name})
  endforeach()
  target_link_libraries(jib_${part} PRIVATE ${jib_${part}_system})
endforeach()

jib_use_jsmn(jib_replay)

if(jib_built_parts STREQUAL jib_parts)
  add_library(jib_files INTERFACE)
  add_library(jib::files ALIAS jib_files)
  target_link_libraries(jib_files INTERFACE jib_traces jib_maps)
endif()

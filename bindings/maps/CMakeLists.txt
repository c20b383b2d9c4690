# The map loader as one shared library, for the Python, Lua and C# packages.
cmake_minimum_required(VERSION 3.21)
project(jib_map_loader C)

set(JIB_FILES maps CACHE STRING "")
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_subdirectory(../.. jib EXCLUDE_FROM_ALL)
add_library(jib_map_loader SHARED loader.c host_disk.c)
set_target_properties(jib_map_loader PROPERTIES PREFIX "")
target_link_libraries(jib_map_loader PRIVATE jib::maps jib::jansson jib_file_insides)
target_include_directories(jib_map_loader PRIVATE ../../files/map)
# An engine may have loaded another release of zstd, whose functions must not replace those built in.
target_link_options(jib_map_loader PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic>)
install(FILES $<TARGET_FILE:jib_map_loader> DESTINATION .)

# A game that ships the library ships the licences of those that were built into it.
set(licences ${PROJECT_BINARY_DIR}/map-loader-licences.txt)
file(WRITE ${licences} "")
get_property(fetched GLOBAL PROPERTY JIB_FETCHED)
foreach(name ${fetched})
  get_target_property(paths jib_${name} JIB_LICENCE)
  foreach(path ${paths})
    file(READ ${path} text)
    file(APPEND ${licences} "==> ${name} <==\n\n${text}\n")
  endforeach()
endforeach()
if(fetched)
  install(FILES ${licences} DESTINATION .)
endif()

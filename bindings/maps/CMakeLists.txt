# The map loader as one shared library, for the optional Python and C# packages.
cmake_minimum_required(VERSION 3.21)
project(jib_map_loader C)

set(JIB_FILES maps CACHE STRING "")
add_subdirectory(../.. jib EXCLUDE_FROM_ALL)
add_library(jib_map_loader SHARED loader.c)
set_target_properties(jib_map_loader PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden)
target_link_libraries(jib_map_loader PRIVATE jib::maps)
install(FILES $<TARGET_FILE:jib_map_loader> DESTINATION .)

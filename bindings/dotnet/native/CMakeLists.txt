# The library that the NuGet package carries: Jib's own shared build, plus the sizes of its states,
# the recorder and the level's reader.
cmake_minimum_required(VERSION 3.21)
project(jib_dotnet C)

set(BUILD_SHARED_LIBS ON)
add_subdirectory(../../.. jib)
target_sources(jib PRIVATE ../../../build/bindings/sizes.c ../../../files/standalone.c
  ../../../files/standalone_disk.c)
jib_use_jsmn(jib)
set_property(TARGET jib PROPERTY VERSION)
set_property(TARGET jib PROPERTY SOVERSION)
if(WIN32)
  set_target_properties(jib PROPERTIES PREFIX "")
endif()
install(FILES $<TARGET_FILE:jib> DESTINATION native)

add_library(lap MODULE EXCLUDE_FROM_ALL lap.c)
target_link_libraries(lap PRIVATE jib)

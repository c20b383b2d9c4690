# Builds with zig for ZIG_TARGET, such as aarch64-macos.11.0 or x86_64-linux-gnu.2.17.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
set(CMAKE_C_COMPILER ${CMAKE_CURRENT_LIST_DIR}/../.deps/zig/bin/zig cc -target ${ZIG_TARGET})
set(CMAKE_C_FLAGS_INIT -g0) # zig adds debug information unasked
if(ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_INSTALL_NAME_TOOL true) # the library is copied, so its name needs no change
  set(CMAKE_SHARED_LINKER_FLAGS_INIT -L${CMAKE_CURRENT_LIST_DIR}/macos)
else()
  set(CMAKE_SYSTEM_NAME Linux)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/from-source.cmake)

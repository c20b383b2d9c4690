# Builds for a Mac from another system, with zig. Set CMAKE_SYSTEM_PROCESSOR to x86_64 or aarch64.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_C_COMPILER ${CMAKE_CURRENT_LIST_DIR}/../../../.deps/zig/bin/zig cc
    -target ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
set(CMAKE_INSTALL_NAME_TOOL true) # the library is copied, so its name needs no change

# An installed SDL3, else the one that tools/need put in .deps, else a pinned release.
find_package(SDL3 3.4 CONFIG QUIET PATHS ${PROJECT_SOURCE_DIR}/.deps/sdl3)
if(NOT SDL3_FOUND)
  message(STATUS "SDL3 is not installed: fetching and building it")
  include(FetchContent)
  FetchContent_Declare(SDL3
    GIT_REPOSITORY https://github.com/libsdl-org/SDL.git GIT_TAG release-3.4.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(SDL3)
endif()

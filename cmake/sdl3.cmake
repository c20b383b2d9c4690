# An installed SDL3, else the one that tools/need put in .deps, else a pinned release.
if(NOT CMAKE_CROSSCOMPILING)
  set(own_sdl3 ${PROJECT_SOURCE_DIR}/.deps/sdl3)
endif()
find_package(SDL3 3.4 CONFIG QUIET PATHS ${own_sdl3})
if(NOT SDL3_FOUND)
  set(SDL_SHARED OFF) # so that the tool is one file
  set(SDL_STATIC ON)
  set(SDL_TEST_LIBRARY OFF)
  jib_fetch(sdl3)
  set(sdl3_source ${source})
endif()

# Hides this machine's libraries, so that each dependency is built from its source and linked in.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR}/no-libraries)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)

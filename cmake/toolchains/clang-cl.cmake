# Visual Studio's driver and flags, from Linux. It has only MinGW's headers, and links nothing.
set(CMAKE_SYSTEM_NAME Windows)
find_program(CMAKE_C_COMPILER NAMES clang-cl clang-cl-14 REQUIRED)
set(CMAKE_C_LINKER_LAUNCHER true)
set(CMAKE_MT true CACHE STRING "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Those headers expect GCC, and clash with clang's intrin.h.
string(JOIN " " CMAKE_C_FLAGS_INIT /imsvc/usr/x86_64-w64-mingw32/include
  /clang:-fgnuc-version=4.2.1 /D_UCRT /D__INTRIN_H)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)

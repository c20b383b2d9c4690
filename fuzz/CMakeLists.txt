# A project of its own, since libFuzzer needs clang and instruments the libraries too.
# Each fuzz_NAME.c has its seeds in seeds/NAME, and may have a NAME.dict.
cmake_minimum_required(VERSION 3.21)
project(jib_fuzz C)

set(JIB_FILES ON)
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -g -fsanitize=fuzzer-no-link ${sanitizers})
add_link_options(-fsanitize=fuzzer ${sanitizers})
add_subdirectory(.. jib)

file(GLOB harnesses CONFIGURE_DEPENDS fuzz_*.c)
foreach(harness ${harnesses})
  get_filename_component(name ${harness} NAME_WE)
  add_executable(${name} ${harness})
  target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}/..")
  target_link_libraries(${name} PRIVATE jib::files)
endforeach()

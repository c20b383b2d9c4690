find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_path(B64_INCLUDE_DIR b64/cdecode.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c map/*.c)
add_library(jib_files ${sources})
add_library(jib::files ALIAS jib_files)
target_include_directories(jib_files PRIVATE . ../common ${CSV_INCLUDE_DIR} ${B64_INCLUDE_DIR})
target_link_libraries(jib_files PUBLIC jib PRIVATE jib::files_dependencies)

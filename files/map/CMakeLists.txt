find_path(B64_INCLUDE_DIR b64/cdecode.h REQUIRED)

file(GLOB map_sources CONFIGURE_DEPENDS *.c)
target_sources(jib_files PRIVATE ${map_sources})
# src/ is for the arithmetic in vec.h.
target_include_directories(jib_files PRIVATE ${PROJECT_SOURCE_DIR}/src ${B64_INCLUDE_DIR})

pkg_check_modules(map_codecs REQUIRED IMPORTED_TARGET GLOBAL expat zlib libzstd)
find_library(B64_LIBRARY b64 REQUIRED)
find_path(B64_INCLUDE_DIR b64/cdecode.h REQUIRED)

file(GLOB map_sources CONFIGURE_DEPENDS *.c)
target_sources(jib_files PRIVATE ${map_sources})
# src/ is for the arithmetic in vec.h.
target_include_directories(jib_files PRIVATE ${PROJECT_SOURCE_DIR}/src ${B64_INCLUDE_DIR})
target_link_libraries(jib_files PRIVATE PkgConfig::map_codecs ${B64_LIBRARY})

# What jib::files links, as one target. An installed static jib::files includes this file too.
set(jib_files_modules jansson expat zlib libzstd)
set(jib_files_libraries csv b64) # these two have no pkg-config file

if(NOT TARGET jib::files_dependencies)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(JIB_FILES_MODULES REQUIRED IMPORTED_TARGET GLOBAL ${jib_files_modules})
  find_library(JIB_CSV_LIBRARY csv REQUIRED)
  find_library(JIB_B64_LIBRARY b64 REQUIRED)
  add_library(jib::files_dependencies INTERFACE IMPORTED GLOBAL)
  target_link_libraries(jib::files_dependencies INTERFACE
    PkgConfig::JIB_FILES_MODULES ${JIB_CSV_LIBRARY} ${JIB_B64_LIBRARY})
endif()

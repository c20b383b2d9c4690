find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(jib_files ${sources})
add_library(jib::files ALIAS jib_files)
target_include_directories(jib_files PRIVATE . ${CSV_INCLUDE_DIR})
target_link_libraries(jib_files PUBLIC jib PRIVATE jib::files_dependencies)

# Each folder below adds its sources to jib_files.
file(GLOB parts CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(part ${parts})
  get_filename_component(folder ${part} DIRECTORY)
  add_subdirectory(${folder})
endforeach()

# Finds the libraries behind the file libraries. An installed Jib includes this file too.

# For each: a header, and the names that its library goes by.
set(jib_about_jansson jansson.h jansson jansson_d)
set(jib_about_csv csv.h csv libcsv)
set(jib_about_expat expat.h expat libexpat)
set(jib_about_zlib zlib.h z zlib)
set(jib_about_zstd zstd.h zstd libzstd zstd_static)
set(jib_about_b64 b64/cdecode.h b64 libb64)
set(jib_about_cgif cgif.h cgif libcgif)

# The file libraries, each after those that it builds on.
set(jib_parts replay rigs traces maps)
set(jib_replay_builds_on jib)
set(jib_rigs_builds_on replay)
set(jib_traces_builds_on rigs)
set(jib_maps_builds_on rigs)
set(jib_rigs_needs jansson)
set(jib_traces_needs jansson csv)
set(jib_maps_needs jansson expat zlib zstd b64)
if(APPLE)
  set(jib_rigs_system iconv) # elsewhere it is in the C library
endif()

# Sets `result` to the parts that are named and those that they build on. "files" names them all.
function(jib_with_foundations result)
  set(wanted ${ARGN})
  set(last_first ${jib_parts})
  list(REVERSE last_first)
  set(parts "")
  foreach(part ${last_first})
    if(part IN_LIST wanted OR "files" IN_LIST wanted)
      list(PREPEND parts ${part})
      list(APPEND wanted ${jib_${part}_builds_on})
    endif()
  endforeach()
  set(${result} ${parts} PARENT_SCOPE)
endfunction()

# Makes the target jib::NAME, if the library is installed.
function(jib_find name)
  if(TARGET jib::${name})
    return()
  endif()
  list(POP_FRONT jib_about_${name} header)
  find_path(JIB_${name}_INCLUDE_DIR ${header})
  find_library(JIB_${name}_LIBRARY NAMES ${jib_about_${name}})
  if(JIB_${name}_INCLUDE_DIR AND JIB_${name}_LIBRARY)
    add_library(jib::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(jib::${name} INTERFACE ${JIB_${name}_INCLUDE_DIR})
    target_link_libraries(jib::${name} INTERFACE ${JIB_${name}_LIBRARY})
  endif()
endfunction()

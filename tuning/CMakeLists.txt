# An installed NLopt has LGPL algorithms in it, and hides the entry points of the others. So the two
# that are used, both MIT-licensed, are always built from source. `make` puts that in .deps.
set(jib_about_nlopt neldermead.h jib_nlopt)
set(jib_pin_nlopt stevengj/nlopt 09b3c2a6da71cabcb98d2c8facc6b83d2321ed71) # 2.7.1
if(NOT FETCHCONTENT_SOURCE_DIR_JIB_NLOPT AND EXISTS ${PROJECT_SOURCE_DIR}/.deps/nlopt)
  set(FETCHCONTENT_SOURCE_DIR_JIB_NLOPT ${PROJECT_SOURCE_DIR}/.deps/nlopt)
endif()

macro(jib_describe_nlopt)
  file(STRINGS nlopt/sources.txt files)
  set(headers src/api)
  set(licence src/algs/bobyqa/COPYRIGHT)
  list(TRANSFORM files PREPEND ${source}/ OUTPUT_VARIABLE nlopt_folders)
  list(TRANSFORM nlopt_folders REPLACE "/[^/]*$" "")
  set(nlopt_folders ${nlopt_folders} PARENT_SCOPE)
  set(nlopt_source ${source} PARENT_SCOPE)
endmacro()

jib_need(nlopt)
target_include_directories(jib_nlopt SYSTEM PUBLIC
  "$<BUILD_INTERFACE:${nlopt_folders};${CMAKE_CURRENT_SOURCE_DIR}/nlopt>")
set_property(TARGET jib_nlopt APPEND PROPERTY JIB_LICENCE ${nlopt_source}/COPYING)
target_compile_options(jib_nlopt PRIVATE ${exact_maths}) # so that a search repeats anywhere

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(jib_tuning STATIC ${sources})
target_include_directories(jib_tuning INTERFACE .)
target_link_libraries(jib_tuning PUBLIC jib::traces jib_common
  PRIVATE jib_file_insides jib::csv jib::nlopt)

if(JIB_TOOLS) # The studio's worker is plain C, so it is also compiled here, for the linter.
  add_library(jib_tuning_web OBJECT web/host.c)
  target_link_libraries(jib_tuning_web PRIVATE jib_playground_web jib_tuning)
endif()

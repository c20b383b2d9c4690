# Finds each dependency, or else fetches a pinned release and builds it as a static library.
# -DFETCHCONTENT_SOURCE_DIR_JIB_JANSSON=FOLDER, and the like, gives a source that is already here.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
set(JIB_GITHUB https://github.com CACHE STRING "Where missing dependencies are fetched from")
mark_as_advanced(JIB_GITHUB)

set(jib_pin_jansson akheron/jansson dbb5fb3636e155fccfce4cd215de752779bd6971) # 2.15.1
set(jib_pin_csv rgamble/libcsv b1d5212831842ee5869d99bc208a21837e4037d5) # 3.0.3
set(jib_pin_expat libexpat/libexpat 92810461043fce37e70079b37ab1f04490a8f039) # 2.8.3
set(jib_pin_zlib madler/zlib 51b7f2abdade71cd9bb0e7a373ef2610ec6f9daf) # 1.3.1
set(jib_pin_zstd facebook/zstd 794ea1b0afca0f020f4e57b6732332231fb23c70) # 1.5.6
set(jib_pin_b64 libb64/libb64 04a1ee7590ebb8a81bbd3854ec141c2d4c2bead9) # 1.4.1; 2.0 fails on Windows
set(jib_pin_yajl lloyd/yajl a0ecdde0c042b9256170f2f8890dd9451a4240aa) # 2.1.0
set(jib_pin_pcre2 PCRE2Project/pcre2 f454e231fe5006dd7ff8f4693fd2b8eb94333429) # 10.47
set(jib_pin_jsmn zserge/jsmn fdcef3ebf886fa210d14956d3c068a653e76a24e) # 1.1.0
set(jib_pin_cgif dloebl/cgif b4fd26662122eefd53ed12e7ff9b89990455bbbe) # 0.5.3
set(jib_pin_sdl3 libsdl-org/SDL 147a8ee32dbf9ac02f3794964490687b6bbda1bc) # 3.4.14

# Sets `source` to the folder of a pinned release. The arguments are FetchContent's.
function(jib_fetch name)
  message(STATUS "Jib: ${name} is not installed, so it is built from source")
  list(JOIN jib_pin_${name} /archive/ archive)
  FetchContent_Declare(jib_${name} URL ${JIB_GITHUB}/${archive}.tar.gz ${ARGN})
  FetchContent_MakeAvailable(jib_${name})
  # A path with .. in it would go astray from a symbolic link.
  get_filename_component(source ${jib_${name}_SOURCE_DIR} REALPATH)
  set(source ${source} PARENT_SCOPE)
endfunction()

# Three of these have no CMake build, and the others' would add tools, tests and settings to a
# game's. So each macro names the `files`, `headers`, `defines` and `licence` of one library, and
# writes any header that it must be configured with into `config`.
macro(jib_describe_jansson)
  set(files src/du*.c src/[e-v]*.c) # all but dtoa.c
  set(headers src)
  set(defines HAVE_STDINT_H)
  set(licence LICENSE)
  set(json_inline inline)
  set(json_have_long_long 1)
  set(json_have_localeconv 1)
  set(json_have_atomic_builtins 0)
  set(json_have_sync_builtins 0)
  configure_file(${source}/src/jansson_config.h.in ${config}/jansson_config.h @ONLY)
  file(CONFIGURE OUTPUT ${config}/jansson_private_config.h CONTENT "\n")
endmacro()

macro(jib_describe_csv)
  set(files libcsv.c)
  set(headers .)
  set(licence COPYING.LESSER)
endmacro()

macro(jib_describe_expat)
  set(files expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c)
  set(headers expat/lib)
  set(defines XML_STATIC XML_GE=1 XML_DTD XML_NS XML_CONTEXT_BYTES=1024)
  set(licence expat/COPYING)
  if(WIN32)
    list(APPEND files expat/lib/random_rand_s.c)
  else()
    list(APPEND files expat/lib/random_dev_urandom.c)
    list(APPEND defines XML_DEV_URANDOM)
  endif()
  file(CONFIGURE OUTPUT ${config}/expat_config.h CONTENT "#define BYTEORDER 0\n") # unknown
endmacro()

macro(jib_describe_zlib)
  set(files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
  set(headers .)
  set(defines fdopen=fdopen) # or, under clang 18 and later, it takes macOS for Mac OS 9
  set(licence LICENSE)
endmacro()

macro(jib_describe_zstd)
  set(files lib/common/*.c lib/decompress/*.c)
  set(headers lib)
  set(defines ZSTD_DISABLE_ASM)
  set(licence LICENSE)
endmacro()

macro(jib_describe_b64)
  set(files src/cdecode.c)
  set(headers include)
  set(licence LICENSE*)
endmacro()

macro(jib_describe_yajl)
  set(files src/yajl.c src/yajl_[abelp]*.c) # the parser alone
  set(headers src)
  set(licence COPYING)
  file(COPY ${source}/src/api/ DESTINATION ${config}/yajl)
endmacro()

macro(jib_describe_pcre2)
  file(GLOB files RELATIVE ${source} ${source}/src/pcre2_*.c)
  list(FILTER files EXCLUDE REGEX "chartables|dftables|fuzz|jit_[mt]|printint|ucptables")
  configure_file(${source}/src/pcre2_chartables.c.dist ${config}/pcre2_chartables.c COPYONLY)
  file(RELATIVE_PATH tables ${source} ${config}/pcre2_chartables.c)
  list(APPEND files ${tables})
  set(headers src)
  set(defines HAVE_CONFIG_H PCRE2_CODE_UNIT_WIDTH=8 SUPPORT_PCRE2_8)
  set(licence LICENCE*)
  configure_file(${source}/src/config.h.generic ${config}/config.h COPYONLY)
  file(READ ${source}/src/pcre2.h.generic header)
  file(WRITE ${config}/pcre2.h.new "#ifndef PCRE2_STATIC\n#define PCRE2_STATIC\n#endif\n${header}")
  configure_file(${config}/pcre2.h.new ${config}/pcre2.h COPYONLY) # only when it changes
endmacro()

macro(jib_describe_cgif)
  set(files src/cgif.c src/cgif_raw.c)
  set(headers inc)
  set(licence LICENSE)
endmacro()

# Makes the target jib::NAME.
function(jib_need name)
  jib_find(${name})
  if(TARGET jib::${name})
    return()
  endif()
  jib_fetch(${name} SOURCE_SUBDIR not-its-own-build)
  set(config ${PROJECT_BINARY_DIR}/config/${name})
  file(MAKE_DIRECTORY ${config})
  set(defines "")
  cmake_language(CALL jib_describe_${name})
  list(TRANSFORM files PREPEND ${source}/)
  file(GLOB files ${files})
  file(GLOB licence ${source}/${licence})

  add_library(jib_${name} STATIC ${files})
  add_library(jib::${name} ALIAS jib_${name})
  target_include_directories(jib_${name} SYSTEM PUBLIC
    $<BUILD_INTERFACE:${source}/${headers}> $<BUILD_INTERFACE:${config}>)
  target_compile_definitions(jib_${name} PRIVATE ${defines})
  set_target_properties(jib_${name} PROPERTIES
    COMPILE_OPTIONS -w # in place of Jib's own
    POSITION_INDEPENDENT_CODE ON
    EXPORT_NAME ${name}
    JIB_LICENCE "${licence}")
  set_property(GLOBAL APPEND PROPERTY JIB_FETCHED ${name})
endfunction()

# jsmn is one header, which serves any system. It is copied, as its folder may be the host's own.
function(jib_use_jsmn target)
  find_file(JIB_JSMN_HEADER jsmn.h PATHS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.deps/jsmn /usr/include
    NO_CMAKE_FIND_ROOT_PATH)
  set(header ${JIB_JSMN_HEADER})
  if(NOT header)
    jib_fetch(jsmn SOURCE_SUBDIR not-its-own-build)
    set(header ${source}/jsmn.h)
  endif()
  configure_file(${header} ${PROJECT_BINARY_DIR}/config/jsmn/jsmn.h COPYONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/config/jsmn)
endfunction()

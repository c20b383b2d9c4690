# Compiler options for this directory and those below it; a parent project is left alone.
# A fused multiply-add rounds differently, so replays would differ between processors, and a game's
# fast maths would drop the checks for NaN.
set(CMAKE_C_STANDARD 11)
set(exact_maths -fno-fast-math -ffp-contract=off -fno-math-errno)
if(MSVC)
  if(CMAKE_C_COMPILER_ID STREQUAL Clang) # clang-cl ignores these flags without the prefix
    list(TRANSFORM exact_maths PREPEND /clang:)
  else()
    set(exact_maths /fp:precise /FI${CMAKE_CURRENT_LIST_DIR}/no_contract.h)
  endif()
  add_compile_options(${exact_maths} /utf-8 /W4 $<$<BOOL:${JIB_WERROR}>:/WX>)
  # Without the second, one release of the Windows SDK has a NAN that is not a constant.
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _UCRT_NOISY_NAN)
elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(${exact_maths} -Wall -Wextra -Wpedantic -Wshadow
    $<$<BOOL:${JIB_WERROR}>:-Werror>)
  if(JIB_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
  endif()
endif()

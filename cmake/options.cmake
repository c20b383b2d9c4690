# Compiler options for this directory and those below it; a parent project is left alone.
set(CMAKE_C_STANDARD 11)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # A fused multiply-add rounds differently, so replays would differ between processors, and a
  # game's -ffast-math would drop the checks for NaN.
  add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  if(JIB_WERROR)
    add_compile_options(-Werror)
  endif()
  if(JIB_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
    add_compile_options(${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
  endif()
endif()

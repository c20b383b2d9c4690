# A benchmark in another folder links jib_bench for timing.h.
add_library(jib_bench INTERFACE)
target_include_directories(jib_bench INTERFACE .)

foreach(name bot camera drawing play)
  add_executable(bench_${name} ${name}.c)
  target_link_libraries(bench_${name} PRIVATE jib::jib)
endforeach()

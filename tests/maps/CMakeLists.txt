jib_add_tests(jib_playground_sdl)

find_package(Python3 REQUIRED)
foreach(name includes tool tiled world ldtk units)
  add_test(NAME maps_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
  set_tests_properties(maps_${name} PROPERTIES ENVIRONMENT "JIB=$<TARGET_FILE:jib_cli>")
endforeach()

foreach(name picture bench)
  add_executable(maps_${name} EXCLUDE_FROM_ALL ${name}.c)
  target_link_libraries(maps_${name} PRIVATE jib_playground_sdl jib_bench)
endforeach()

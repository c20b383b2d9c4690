# `cmake --install` and CPack. The installed tree can be moved: every path in it is relative.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/jib)
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

function(jib_install_library target description requires libraries)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH ${origin})
  install(TARGETS ${target} EXPORT ${target} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${target} NAMESPACE jib:: DESTINATION ${config_dir})

  string(REPLACE _ - name ${target})
  file(RELATIVE_PATH up ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  set(pc_prefix "\${pcfiledir}/${up}")
  cmake_path(APPEND pc_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
  cmake_path(APPEND pc_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
  list(TRANSFORM libraries PREPEND -l)
  list(JOIN libraries " " libraries)
  list(JOIN requires " " requires)
  configure_file(cmake/jib.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

jib_install_library(jib "${PROJECT_DESCRIPTION}" "" "jib;${maths_library}")
install(DIRECTORY include/jib TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

configure_package_config_file(cmake/jibConfig.cmake.in jibConfig.cmake
  INSTALL_DESTINATION ${config_dir})
write_basic_package_version_file(jibConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/jibConfig.cmake ${PROJECT_BINARY_DIR}/jibConfigVersion.cmake
  DESTINATION ${config_dir})

install(FILES cmake/find.cmake DESTINATION ${config_dir})
foreach(part ${jib_built_parts})
  set(libraries "")
  foreach(name ${jib_${part}_needs})
    list(GET jib_about_${name} 1 library)
    list(APPEND libraries ${library})
  endforeach()
  string(REGEX REPLACE "^jib-jib$" jib requires jib-${jib_${part}_builds_on})
  set_target_properties(jib_${part} PROPERTIES EXPORT_NAME ${part})
  jib_install_library(jib_${part} "Jib's ${part} library" ${requires} "jib_${part};${libraries}")
endforeach()
if(TARGET jib_files)
  set_target_properties(jib_files PROPERTIES EXPORT_NAME files)
  jib_install_library(jib_files "Rigs, traces and maps for Jib" "jib-traces;jib-maps" "")
endif()

# The tool brings along the libraries that are not the system's, such as an SDL3 from .deps.
if(JIB_TOOLS)
  set(bundle_dir ${CMAKE_INSTALL_LIBDIR}/jib)
  file(RELATIVE_PATH to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(jib_cli PROPERTIES INSTALL_RPATH ${origin}/${to_lib}/jib)
  install(TARGETS jib_cli RUNTIME_DEPENDENCY_SET bundled)
  install(RUNTIME_DEPENDENCY_SET bundled
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "^/(usr/)?lib" "[Ss]ystem32"
    LIBRARY DESTINATION ${bundle_dir})
  if(TARGET SDL3-shared)
    install(TARGETS SDL3-shared LIBRARY DESTINATION ${bundle_dir} NAMELINK_SKIP)
    install(FILES ${SDL3_SOURCE_DIR}/LICENSE.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/SDL3)
  elseif(NOT SDL3_DIR MATCHES "^/(usr/)?lib")
    set(licences ${SDL3_DIR}/../../../share/licenses)
    install(DIRECTORY ${licences}/SDL3 ${licences}/libiconv TYPE DOC OPTIONAL)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  include(CPack)
endif()

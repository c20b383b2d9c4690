# Makes a target one that games link. A shared one exports what is marked JIB_API and no more; a
# static one may go into a game's own shared library.
function(jib_library target)
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL JIB_EXPORTS
    POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endfunction()

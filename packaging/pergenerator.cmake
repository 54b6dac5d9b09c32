# CPack reads this once for each kind of package.

if(CPACK_GENERATOR STREQUAL DEB)
    # It uses the system's libraries.
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/linux/deb.cmake)
endif()

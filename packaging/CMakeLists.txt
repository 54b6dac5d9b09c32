# CPack installs the project into a staging folder. For all but the .deb, the system's bundle.cmake then adds
# the libraries there. See docs/installing.md.

set(documents share/doc/semascope)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE NOTICES.txt DESTINATION ${documents})

set(CPACK_PACKAGE_NAME semascope)
set(CPACK_PACKAGE_VENDOR "The Semascope authors")
set(CPACK_PACKAGE_DESCRIPTION "Semascope shows linguists what a body of text takes for granted: how heavy a lion
is, what is a kind of what, and what \"again\" presupposes. Every mark on screen
leads to its evidence, where mistakes can be labelled.")
set(CPACK_PACKAGE_HOMEPAGE_URL ${SEMASCOPE_HOMEPAGE})
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/pergenerator.cmake)

# Only variables that start with CPACK_ reach the scripts.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
    OUTPUT_VARIABLE CPACK_SEMASCOPE_QT_PLUGINS)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
    OUTPUT_VARIABLE CPACK_SEMASCOPE_QT_TRANSLATIONS)
set(CPACK_SEMASCOPE_BUILD ${CMAKE_CURRENT_BINARY_DIR})
string(TOLOWER ${CMAKE_SYSTEM_PROCESSOR} processor)
string(REPLACE amd64 x86_64 processor ${processor})

if(WIN32)
    set(system windows)
elseif(APPLE)
    set(system macos)
else()
    set(system linux)
endif()
set(CPACK_PACKAGE_FILE_NAME semascope-${PROJECT_VERSION}-${system}-${processor})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/${system}/bundle.cmake)
include(${system}/settings.cmake)
include(CPack)

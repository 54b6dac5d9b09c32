set(CPACK_GENERATOR NSIS ZIP)
# CPack takes its NSIS.template.in from here. Its own asks for an administrator.
set(CPACK_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/windows)
set(CPACK_PACKAGE_ICON ${CMAKE_CURRENT_SOURCE_DIR}/windows/semascope.ico)

# The compiler's own libraries lie beside it or, in a cross-compiler, among those that it links with.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(CPACK_SEMASCOPE_PREFIX ${QT6_INSTALL_PREFIX})
set(CPACK_SEMASCOPE_DLL_FOLDERS ${QT6_INSTALL_PREFIX}/bin ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
set(CPACK_SEMASCOPE_OBJDUMP ${CMAKE_OBJDUMP})

configure_file(windows/semascope.rc.in semascope.rc @ONLY)
foreach(program semascope semascope-cli)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/semascope.rc)
endforeach()

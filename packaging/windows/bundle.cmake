# Puts every library that Windows lacks beside the programs. It works when cross-compiling too.
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

copy_qt_plugins(plugins ${stage}/plugins platforms/qwindows.dll platforms/qoffscreen.dll imageformats/qjpeg.dll
    tls/qschannelbackend.dll)
copy_qt_translations(${stage}/translations)
file(WRITE ${stage}/bin/qt.conf "[Paths]\nPrefix = ..\n")

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${CPACK_SEMASCOPE_OBJDUMP})
# CMake looks for each name in lower case, which a cross-compiler's file system takes literally.
set(candidates ${CPACK_TOPLEVEL_DIRECTORY}/libraries)
file(MAKE_DIRECTORY ${candidates})
foreach(folder IN LISTS CPACK_SEMASCOPE_DLL_FOLDERS)
    file(GLOB found ${folder}/*.dll)
    foreach(library IN LISTS found)
        cmake_path(GET library FILENAME name)
        string(TOLOWER ${name} name)
        file(CREATE_LINK ${library} ${candidates}/${name} COPY_ON_ERROR)
        set(original_${name} ${library})
    endforeach()
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${stage}/bin/semascope.exe ${stage}/bin/semascope-cli.exe
    MODULES ${plugins} DIRECTORIES ${candidates}
    RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR left_to_windows
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[/\\][Ss][Yy][Ss][Tt][Ee][Mm]32[/\\]")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    string(TOLOWER ${name} name)
    copy_real_file(${original_${name}} ${stage}/bin)
endforeach()
message(STATUS "Left to Windows: ${left_to_windows}")

# Where MSYS2 keeps the notices of all its packages.
file(COPY ${CPACK_SEMASCOPE_PREFIX}/share/licenses/ DESTINATION ${stage}/share/doc/semascope/licences)

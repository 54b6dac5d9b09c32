# Turns the installed folders into Semascope.app, gives it its libraries and signs it. The build folder keeps
# plain programs, as on the other systems.
include(${CMAKE_CURRENT_LIST_DIR}/../bundling.cmake)

set(app ${stage}/Semascope.app)
set(contents ${app}/Contents)
file(MAKE_DIRECTORY ${contents})
file(RENAME ${stage}/bin ${contents}/MacOS)
file(RENAME ${stage}/share ${contents}/Resources)
# The programs look for the starter in ../share.
file(CREATE_LINK Resources ${contents}/share SYMBOLIC)
file(COPY ${CPACK_SEMASCOPE_BUILD}/Info.plist DESTINATION ${contents})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/semascope.icns DESTINATION ${contents}/Resources)
copy_qt_translations(${contents}/Resources/translations)
file(WRITE ${contents}/Resources/qt.conf "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")

copy_qt_plugins(originals ${contents}/PlugIns platforms/libqcocoa.dylib platforms/libqoffscreen.dylib
    styles/libqmacstyle.dylib imageformats/libqjpeg.dylib tls/libqsecuretransportbackend.dylib)
file(GLOB plugins ${contents}/PlugIns/*/*.dylib)
set(others ${plugins} ${contents}/MacOS/semascope-cli)
list(TRANSFORM others PREPEND -executable= OUTPUT_VARIABLE also)
execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
run(${CPACK_SEMASCOPE_MACDEPLOYQT} ${app} -no-plugins -libpath=${brew}/lib ${also})

# Homebrew keeps each package's notices at the top of its folder. The first two are compiled into the programs.
set(packages ${brew}/opt/eigen ${brew}/opt/fast_float)
file(GLOB libraries RELATIVE ${contents}/Frameworks ${contents}/Frameworks/*)
foreach(library IN LISTS libraries)
    file(GLOB owners ${brew}/opt/*/lib/${library})
    list(TRANSFORM owners REPLACE "/lib/[^/]+$" "")
    list(APPEND packages ${owners})
endforeach()
list(REMOVE_DUPLICATES packages)
foreach(package IN LISTS packages)
    cmake_path(GET package FILENAME name)
    file(GLOB notices ${package}/LICEN[CS]E* ${package}/COPY* ${package}/NOTICE* ${package}/sbom.spdx.json)
    file(COPY ${notices} DESTINATION ${contents}/Resources/doc/semascope/licences/${name})
endforeach()

# Apple's processors run nothing unsigned, so without an identity it gets a signature that names nobody.
if("$ENV{MACOS_SIGNING_IDENTITY}" STREQUAL "")
    set(signature --sign -)
else()
    set(signature --sign "$ENV{MACOS_SIGNING_IDENTITY}" --options runtime --timestamp)
endif()
list(TRANSFORM libraries PREPEND ${contents}/Frameworks/)
# From the inside out.
run(codesign --force ${signature} ${libraries} ${others} ${app})
run(codesign --verify --deep --strict ${app})
